package model

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

const (
	// A test records its worst clashes up to this many, and says how many more there are.
	mostRecorded = 10_000
	// Past this many hits between two models, a test gives up.
	mostHits = 250_000
)

// A cause is why tests run.
type cause struct {
	text    string
	model   string // if set, only pairs with this model can have changed
	changes []revision.Change
}

// A Tally is what a run did to the clashes.
type Tally struct {
	New      int `json:"new"`
	Reopened int `json:"reopened"`
	Resolved int `json:"resolved"`
	// Shortfalls name the tests that could not record all that they found.
	Shortfalls []string `json:"shortfalls,omitempty"`
}

// retest runs tests and brings the clashes into line with what they find.
func retest(c *action.Call, set *models.Set, tests []*item.Item[Test], why cause) (Tally, error) {
	book, err := openRegister(c, set, why)
	if err != nil {
		return Tally{}, err
	}
	for _, test := range tests {
		only := why.model
		if test.Body.Ran.IsZero() || test.Body.Shortfall != "" {
			only = ""
		}
		test.Body.Ran, test.Body.Shortfall = c.Now, ""
		test.Save()
		found, err := findHits(c, set, test.Body, only)
		if errors.Is(err, clash.ErrTooManyHits) {
			test.Body.Shortfall = fmt.Sprintf("%s stopped after %d hits, and recorded none. Narrow its selections or raise its tolerance.", test.ID, mostHits)
			book.tally.Shortfalls = append(book.tally.Shortfalls, test.Body.Shortfall)
			continue
		}
		if err != nil {
			return Tally{}, err
		}
		if left := book.enter(test, found, only); left > 0 {
			test.Body.Shortfall = fmt.Sprintf("%s found %d lesser clashes beyond the %d that a test records. Narrow its selections or raise its tolerance.", test.ID, left, mostRecorded)
			book.tally.Shortfalls = append(book.tally.Shortfalls, test.Body.Shortfall)
		}
	}
	return book.close(c)
}

// A hit is the engine's, with the models of its elements.
type hit struct {
	a, b models.Element
	clash.Contact
}

// findHits returns the worst first.
func findHits(c *action.Call, set *models.Set, test Test, only string) ([]hit, error) {
	if test.Retired {
		return nil, nil
	}
	firsts := make([][]*building.Element, len(set.Models))
	seconds := make([][]*building.Element, len(set.Models))
	for i, m := range set.Models {
		firsts[i], seconds[i] = set.SelectFrom(m, test.A), set.SelectFrom(m, test.B)
	}
	rule := clash.Rule{Mode: test.Mode, Tolerance: geom.Metres(test.Tolerance), MaxHits: mostHits}
	symmetric := reflect.DeepEqual(test.A, test.B)
	var found []hit
	for i, first := range set.Models {
		for j, second := range set.Models {
			excluded := i == j && !test.WithinModels
			mirrored := j < i && symmetric
			untouched := only != "" && first.ID != only && second.ID != only
			if excluded || mirrored || untouched {
				continue
			}
			if len(firsts[i]) == 0 || !first.Box().Grow(test.Tolerance).Meets(second.Box()) {
				continue
			}
			hits, err := clash.Run(c.Context(), firsts[i], seconds[j], rule)
			if err != nil {
				return nil, err
			}
			for _, h := range hits {
				found = append(found, hit{models.Element{Element: h.A, Model: first}, models.Element{Element: h.B, Model: second}, h.Contact})
			}
		}
	}
	slices.SortStableFunc(found, func(x, y hit) int {
		return cmp.Compare(models.Round(float64(y.Depth-y.Gap)), models.Round(float64(x.Depth-x.Gap)))
	})
	return found, nil
}
