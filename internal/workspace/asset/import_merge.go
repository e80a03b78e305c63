package asset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/cobie"
)

// A merger brings a source's equipment into the register, and removes nothing.
type merger struct {
	call      *action.Call
	source    string
	overwrite bool
	inModel   func(guid string) bool

	byGUID, byTag map[string]*assetItem
	tasks         map[[2]string]bool
	namesakes     map[string]int // how many more have wanted a tag
	differences   []string
	result        imported
}

func (m *merger) merge(register *cobie.Register) (imported, error) {
	result := &m.result
	result.Notes = register.Notes
	result.add(register.Problems...)
	switch count := len(register.Entries); {
	case count == 0:
		return m.result, result.refuseAll("No equipment was found in " + m.source + ".")
	case count > mostPerImport:
		return m.result, refusal.New(refusal.TooLarge, "There are %d assets in %s, and the most at once is %d.", count, m.source, mostPerImport)
	}
	if err := m.index(); err != nil {
		return m.result, err
	}
	for _, entry := range register.Entries {
		if err := m.take(entry); err != nil {
			return m.result, err
		}
	}
	m.call.Note("Added %d assets from %s, and updated %d", result.Added, m.source, result.Updated)
	if !m.overwrite {
		result.Differences = len(m.differences)
		result.add(m.differences...)
	} else if count := len(m.differences); count > 0 {
		const mostShown = 12
		text := fmt.Sprintf("Overwrite %d values in the asset register from %s?", count, m.source)
		return m.result, ask.Permit(m.call, ask.Question{Text: text, Loses: m.differences[:min(count, mostShown)]})
	}
	return m.result, nil
}

func (m *merger) index() error {
	assets, assetsErr := Assets.List(m.call, item.Query{})
	tasks, tasksErr := m.call.Items().Summaries(Tasks.Name, item.Query{})
	m.byGUID, m.byTag, m.tasks = map[string]*assetItem{}, map[string]*assetItem{}, map[[2]string]bool{}
	m.namesakes = map[string]int{}
	for _, a := range assets {
		m.remember(a)
	}
	for _, task := range tasks {
		m.tasks[[2]string{task.Parent, task.Title}] = true
	}
	return cmp.Or(assetsErr, tasksErr)
}

func (m *merger) remember(a *assetItem) {
	m.byTag[strings.ToLower(a.Body.Tag)] = a
	if a.Body.GUID != "" {
		m.byGUID[a.Body.GUID] = a
	}
}

// match finds the asset that an entry describes. Two elements of a model that
// share a name are two assets.
func (m *merger) match(e upkeep.Equipment) *assetItem {
	tagged := m.byTag[strings.ToLower(e.Tag)]
	if tagged != nil && (tagged.Body.GUID == e.GUID || !m.inModel(tagged.Body.GUID) && m.byGUID[e.GUID] == nil) {
		return tagged
	}
	return m.byGUID[e.GUID]
}

func (m *merger) take(entry cobie.Entry) (err error) {
	const longestTag = 190
	if len([]rune(entry.Tag)) > longestTag {
		m.result.add(fmt.Sprintf("%.40s… is left out, as its tag has more than %d characters", entry.Tag, longestTag))
		return nil
	}
	a := m.match(entry.Equipment)
	switch {
	case a == nil:
		entry.Tag = m.freeTag(entry.Tag)
		if a, err = Assets.Create(m.call, Asset{Equipment: entry.Equipment}); err != nil {
			return err
		}
		m.result.Added++
	case m.update(&a.Body, entry.Equipment):
		a.Save()
		m.result.Updated++
	default:
		m.result.Unchanged++
	}
	m.remember(a)
	return m.planJobs(a, entry)
}

func (m *merger) freeTag(wanted string) string {
	tag := wanted
	for m.byTag[strings.ToLower(tag)] != nil {
		m.namesakes[wanted]++
		tag = fmt.Sprintf("%s (%d)", wanted, m.namesakes[wanted]+1)
	}
	return tag
}

// update fills an asset's blanks, and reports whether anything changed.
func (m *merger) update(a *Asset, e upkeep.Equipment) (changed bool) {
	settle := func(name string, have *string, given string) {
		if given == "" || given == *have {
			return
		}
		if *have != "" {
			m.differences = append(m.differences, fmt.Sprintf("%s, %s: the register has %.80q, and %s has %.80q", a.Tag, name, *have, m.source, given))
		}
		if *have == "" || m.overwrite {
			*have, changed = given, true
		}
	}
	settle("name", &a.Name, e.Name)
	settle("category", &a.Category, e.Category)
	settle("manufacturer", &a.Manufacturer, e.Manufacturer)
	settle("model", &a.Model, e.Model)
	settle("serial number", &a.Serial, e.Serial)
	settle("system", &a.System, e.System)
	settle("floor", &a.Floor, e.Floor)
	settle("space", &a.Space, e.Space)
	settle("installed", (*string)(&a.Installed), string(e.Installed))
	settle("serviced by", &a.ServicedBy, e.ServicedBy)
	settle("GUID", &a.GUID, e.GUID)
	for _, given := range e.Specification {
		i := slices.IndexFunc(a.Specification, func(have upkeep.Attribute) bool { return have.Name == given.Name })
		if i < 0 {
			i = len(a.Specification)
			a.Specification = append(a.Specification, upkeep.Attribute{Name: given.Name})
		}
		settle(given.Name, &a.Specification[i].Value, given.Value)
	}
	for _, given := range e.Warranties {
		have := a.warrantyLike(given)
		settle("warranty start", (*string)(&have.Start), string(given.Start))
		settle("warranty end", (*string)(&have.End), string(given.End))
		settle("warranty term", &have.Term, given.Term)
		settle("guarantor", &have.Guarantor, given.Guarantor)
	}
	before := len(a.Components) + len(a.OtherTags)
	for _, component := range e.Components {
		a.AddComponent(component.Name, component.PartNumber)
	}
	a.AlsoTagged(e.OtherTags...)
	return changed || len(a.Components)+len(a.OtherTags) > before
}

// warrantyLike returns the asset's warranty that another describes, adding it if it is new.
func (a *Asset) warrantyLike(given upkeep.Warranty) *upkeep.Warranty {
	i := slices.IndexFunc(a.Warranties, func(have upkeep.Warranty) bool {
		return have.Covers == given.Covers || given.Covers == "" && have.End == given.End
	})
	if i < 0 {
		i = len(a.Warranties)
		a.Warranties = append(a.Warranties, upkeep.Warranty{Covers: given.Covers})
	}
	return &a.Warranties[i]
}

// planJobs starts each job at its next turn, so that an old handover file does
// not open years of overdue work.
func (m *merger) planJobs(a *assetItem, entry cobie.Entry) error {
	const leadDays = 7
	for _, job := range entry.Jobs {
		if m.tasks[[2]string{a.ID, job.Task}] {
			continue
		}
		task := Maintenance{
			Asset: a.ID,
			Task:  job.Task,
			Steps: job.Steps,
			Every: job.Every,
			Start: cmp.Or(job.Start, a.Body.Installed, today(m.call)),
		}
		task.Next = job.Every.Next(task.Start, max(today(m.call), a.Body.Installed))
		if job.Every.Unit == "month" || job.Every.Unit == "year" {
			task.LeadDays = leadDays
		}
		if _, err := Tasks.Create(m.call, task); err != nil {
			return err
		}
		m.tasks[[2]string{a.ID, job.Task}] = true
		m.result.Maintenance++
	}
	return nil
}
