package logistics

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/site/related"
)

func init() {
	Module.Provide(related.Source{Kind: Shifts.Name, Find: relatedShifts})
	Module.Provide(action.Searcher(searchDeliveries))
}

func linkToJob(s *shiftItem, job sequence.Job, title string) action.Link {
	return action.Link{Kind: Shifts.Name, ID: s.ID, Page: page, Title: title, Selection: map[string]string{"job": job.ID}}
}

// relatedShifts finds the boards that carry a package's deliveries.
func relatedShifts(c *action.Call, query related.Query) ([]related.Entry, error) {
	if query.Package == "" {
		return nil, nil
	}
	shifts, err := Shifts.List(c, item.Query{NewestFirst: true})
	var entries []related.Entry
	for _, s := range shifts {
		var loads []string
		var link action.Link
		for _, job := range s.Body.Board.Jobs {
			if !strings.EqualFold(job.Package, query.Package) {
				continue
			}
			loads = append(loads, job.ID)
			if len(loads) == 1 {
				link = linkToJob(s, job, s.Body.Board.Title)
			}
		}
		if len(loads) > 0 {
			entries = append(entries, related.Entry{Link: link, Note: "brings " + brief(loads, ", ")})
		}
	}
	return entries, err
}

// searchDeliveries looks through the boards that are still open.
func searchDeliveries(c *action.Call, query string, limit int) ([]action.Link, error) {
	if !c.Actor.Role.Among(access.Insiders...) {
		return nil, nil
	}
	open, err := openBoards(c)
	var links []action.Link
	for _, s := range open {
		for _, job := range s.Body.Board.Jobs {
			title := strings.TrimSpace(job.ID + " " + job.Name)
			if len(links) < limit && lenient.Matches(query, title, job.Package) {
				link := linkToJob(s, job, title)
				link.Kind = "delivery"
				links = append(links, link)
			}
		}
	}
	return links, err
}
