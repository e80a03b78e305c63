package lookahead

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

const purgedTitle = "Purged with its connection"

func init() {
	action.Subscribe(Module, func(c *action.Call, event works.Purge) error {
		source, err := Sources.Find(c, event.Source)
		if source == nil {
			return err
		}
		if len(source.Body.Unplaced) > 0 {
			source.Body.Unplaced = nil
			source.SaveAndErasePast()
		}
		if err := purgeRecords(c, source.ID); err != nil {
			return err
		}
		return purgeReports(c, event.Reports)
	})
}

// citedNames returns the names of the facts that proposals rest on. A receipt's are its proposal's.
func citedNames(c *action.Call) (map[string]bool, error) {
	proposals, err := approval.Proposals.List(c, item.Query{})
	cited := map[string]bool{}
	for _, p := range proposals {
		if !p.Body.Open() && p.Body.Word == nil {
			continue
		}
		for _, fact := range p.Body.Evidence {
			cited[strings.TrimPrefix(fact.Name, holdFact)] = true
		}
	}
	return cited, err
}

// purgeRecords leaves an empty record in each one's place, since records are known by their positions.
func purgeRecords(c *action.Call, source string) error {
	cited, err := citedNames(c)
	if err != nil {
		return err
	}
	all, err := batches.List(c, item.Query{})
	if err != nil {
		return err
	}
	marker, position := batch{At: c.Now, Purged: true}, 0
	for _, b := range all {
		for i, e := range b.Body.Entries {
			if e.Source == source && e.Title != purgedTitle && !cited[nameOf(&e.Record)] && !cited[e.Number] {
				b.Body.Entries[i] = entry{
					Record:  readiness.Record{ID: e.ID, Kind: e.Kind, Title: purgedTitle, Learned: e.Learned},
					Source:  source,
					Backlog: true,
				}
				b.SaveAndErasePast()
				marker.Retires = append(marker.Retires, position)
			}
			position++
		}
	}
	if len(marker.Retires) > 0 {
		_, err = batches.CreateAs(c, digest.Short(all[len(all)-1].ID, marker), marker)
	}
	return err
}

// purgeReports spares a report from which an observation has been recorded, since that quotes it.
func purgeReports(c *action.Call, origins []works.Origin) error {
	if len(origins) == 0 {
		return nil
	}
	reports, err := Reports.List(c, item.Query{})
	if err != nil {
		return err
	}
	purged := map[string]bool{}
	for _, report := range reports {
		quoted := slices.ContainsFunc(report.Body.Findings, func(f Finding) bool { return f.Observation != "" })
		if !quoted && slices.Contains(origins, works.Origin{ID: report.Body.Origin.ID}) {
			purged[report.ID] = true
			report.Body = Report{Title: purgedTitle, Happened: report.Body.Happened}
			report.SaveAndErasePast()
		}
	}
	// Each report also has a copy on its package's timeline.
	copies, err := Observations.List(c, item.Query{})
	for _, entry := range copies {
		if purged[entry.Body.Report] {
			entry.Body.Text, entry.Body.By = purgedTitle, ""
			entry.SaveAndErasePast()
		}
	}
	return err
}
