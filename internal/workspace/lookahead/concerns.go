package lookahead

import (
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// concerns quotes the last week's bad news about a package, whether recorded as an
// observation or only suggested from a report. It changes no verdict, but a
// reviewer should read it, and may raise a constraint.
func (s *site) concerns(id string) ([]string, error) {
	const lookBack, most = 30, 3
	var quotes []string
	consider := func(where, kind, text string, learned time.Time) {
		recent := !learned.After(s.view.Known) && learned.After(s.view.At.AddDate(0, 0, -7))
		if recent && slices.Contains([]string{"delay", "quality", "safety"}, kind) && len(quotes) < most {
			quotes = append(quotes, fmt.Sprintf("%s reports a %s problem, which holds nothing unless a constraint is raised: %q", where, kind, phrase.Line(text, 160)))
		}
	}
	observations, err := Observations.List(s.c, item.Query{Parent: id, NewestFirst: true, Limit: lookBack})
	if err != nil {
		return nil, err
	}
	for _, o := range observations {
		consider(o.ID, o.Body.Kind, o.Body.Text, o.Body.Learned)
	}
	reports, err := Reports.List(s.c, item.Query{NewestFirst: true, Limit: lookBack})
	for _, r := range reports {
		for _, finding := range r.Body.Findings {
			if finding.Package == id && finding.Observation == "" {
				consider(r.ID, finding.Kind, finding.Quote, r.Created)
			}
		}
	}
	return quotes, err
}
