package lookahead

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "search_evidence",
		Description: "Search the registers, constraints, observations and daily reports that you may see, in this project or one package, for records holding all the words. Superseded documents are labelled: do not build on them.",
	}, searchEvidence)
}

type searchInput struct {
	Query   string `json:"query" alias:"q,text" minLength:"1" maxLength:"200"`
	Package string `json:"package,omitempty" maxLength:"400" doc:"Only this package's evidence."`
	shortPaging
}

// terms are folded words, so that "s 301" finds S-301.
type terms []string

func (t terms) foundIn(texts ...string) bool {
	folded := table.Fold(strings.Join(texts, ""))
	return !slices.ContainsFunc(t, func(term string) bool { return !strings.Contains(folded, term) })
}

func (t terms) match(e Evidence) bool { return t.foundIn(e.Title, e.Status, e.Text, e.By, e.ID) }

func searchEvidence(c *action.Call, in searchInput) (EvidenceList, error) {
	var wanted terms
	for word := range strings.FieldsSeq(in.Query) {
		if folded := table.Fold(word); folded != "" {
			wanted = append(wanted, folded)
		}
	}
	if len(wanted) == 0 {
		return EvidenceList{}, refusal.New(refusal.InvalidInput, "query: it holds no letter or digit.")
	}
	s, err := siteNow(c)
	if err != nil {
		return EvidenceList{}, err
	}
	var found []Evidence
	if in.Package == "" {
		found, err = s.searchProject(wanted)
	} else {
		found, err = s.searchPackage(wanted, in.Package)
	}
	if err != nil {
		return EvidenceList{}, err
	}
	return evidencePage(found, in.shortPaging)
}

func (s *site) searchPackage(wanted terms, id string) ([]Evidence, error) {
	p, err := Packages.Resolve(s.c, id)
	if err != nil {
		return nil, err
	}
	timeline, err := s.timeline(p)
	return slices.DeleteFunc(timeline, func(e Evidence) bool { return !wanted.match(e) }), err
}

func (s *site) searchProject(wanted terms) ([]Evidence, error) {
	found, err := s.searchRecords(wanted)
	if err != nil {
		return nil, err
	}
	lines, err := s.constraintLog(constraintQuery{Status: "all"})
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		if e := s.constraintEvidence(line.Item); wanted.match(e) {
			found = append(found, e)
		}
	}
	observations, err := Observations.List(s.c, item.Query{})
	if err != nil {
		return nil, err
	}
	for _, o := range observations {
		if e := s.observationEvidence(o); wanted.match(e) {
			e.Packages = []string{o.Body.Package}
			found = append(found, e)
		}
	}
	reports, err := Reports.List(s.c, item.Query{})
	for _, r := range reports {
		if wanted.foundIn(r.Body.Title, r.Body.Text, r.ID) {
			found = append(found, Evidence{
				ID:       r.ID,
				Kind:     "report",
				Title:    r.Body.Title,
				Text:     phrase.Line(r.Body.Text, 200),
				By:       r.Body.By,
				Happened: r.Body.Happened,
			})
		}
	}
	return found, err
}

// searchRecords shows a subcontractor only the records that bear on its own packages.
func (s *site) searchRecords(wanted terms) ([]Evidence, error) {
	packages, err := s.packages()
	bearsOn := map[int][]string{}
	for _, p := range packages {
		for _, position := range s.log.about(&p.Body.Plan) {
			bearsOn[position] = append(bearsOn[position], p.ID)
		}
	}
	var found []Evidence
	for position := range s.log.entries {
		e, ids := &s.log.entries[position], bearsOn[position]
		if isOutsider(s.c) && len(ids) == 0 || !wanted.foundIn(nameOf(&e.Record), e.Revision, e.Title, e.Status, e.Text, e.By, e.ID) {
			continue
		}
		evidence := s.recordEvidence(e, s.gateAround(&e.Record))
		evidence.Packages = ids[:min(len(ids), 6)]
		found = append(found, evidence)
	}
	return found, err
}
