package model

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

var clashTests = item.Kind[Test]{Name: "clash_test", Prefix: "CT"}

const (
	usualTolerance = 0.002
	usualClearance = 0.05
)

// A Test is a saved question to the models. It runs again whenever one changes.
type Test struct {
	Name string `json:"name"`
	Rule
	Retired bool      `json:"retired,omitempty"`
	Ran     time.Time `json:"ran"`
	// Shortfall says what the last run left out, if anything.
	Shortfall string `json:"shortfall,omitempty"`
}

// A Rule is what a test looks for.
type Rule struct {
	Mode         clash.Mode       `json:"mode" enum:"hard,clearance,duplicate"`
	Tolerance    float64          `json:"tolerance"`
	A            models.Selection `json:"a"`
	B            models.Selection `json:"b"`
	WithinModels bool             `json:"within_models"`
}

const statusInUse = "in_use"

// Header tells the tests in use from the retired.
func (t Test) Header() item.Header {
	if t.Retired {
		return item.Header{Title: t.Name, Status: "retired"}
	}
	return item.Header{Title: t.Name, Status: statusInUse}
}

// TestInput is a test as callers describe it.
type TestInput struct {
	Name         string           `json:"name,omitempty" maxLength:"200"`
	Mode         clash.Mode       `json:"mode,omitempty" enum:"hard,clearance,duplicate" doc:"hard if left out."`
	Tolerance    *float64         `json:"tolerance,omitempty" alias:"clearance" unit:"m" minimum:"0" maximum:"5" doc:"Metres: the overlap to ignore (0.002), or the clearance to keep (0.05)."`
	A            models.Selection `json:"a,omitzero" required:"false" doc:"Everything, if left out."`
	B            models.Selection `json:"b,omitzero" required:"false" doc:"Everything, if left out."`
	WithinModels *bool            `json:"within_models,omitempty" doc:"Also test elements of one model against each other. If left out, only where there is no other pair to test, or for duplicates."`
}

type editTestInput struct {
	TestInput
	Retired bool `json:"retired,omitempty"`
}

// A TestRow is a test with what it finds now.
type TestRow struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Test
	Open     int `json:"open"`
	Accepted int `json:"accepted"`
}

// A Run is the result of one test.
type Run struct {
	Test       TestRow            `json:"test"`
	Tested     [2]int             `json:"tested" doc:"How many elements each selection picked."`
	Clashes    Tally              `json:"clashes"`
	NotChecked []models.Unchecked `json:"not_checked" doc:"The first of the selected elements that could not be built."`
}

// Tests lists the saved tests.
type Tests struct {
	Tests []TestRow `json:"tests"`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "run_clash_test",
		Description: "Saves a clash test and runs it: two selections, and hard, clearance or duplicate, on the real shapes. " +
			"Touching is no clash. It runs again whenever a model changes. Read what it found with list_clashes.",
		Effect: action.Adds,
	}, runClashTest)
	action.Define(Module, action.Spec{
		Name:        "list_clash_tests",
		Description: "Lists the saved clash tests, and how many clashes each finds.",
	}, listTests)
	action.On(Module, clashTests, action.Spec{
		Name:        "edit_clash_test",
		Description: "Replaces or retires a saved test. A looser test drops clashes, which is as good as accepting them, so it is a person's.",
		Effect:      action.Replaces,
		Person:      true,
	}, nil, editTest)
}

// testsInUse starts the first test once there are two models to put together.
func testsInUse(c *action.Call, set *models.Set) ([]*item.Item[Test], error) {
	tests, err := clashTests.List(c, item.Query{})
	if err != nil {
		return nil, err
	}
	first := Test{Name: "All models against each other", Rule: Rule{Mode: clash.Hard, Tolerance: usualTolerance}}
	spansModels := func(it *item.Item[Test]) bool { return !it.Body.WithinModels }
	if len(set.Models) > 1 && !slices.ContainsFunc(tests, spansModels) {
		it, err := clashTests.Create(c, first)
		if err != nil {
			return nil, err
		}
		tests = append(tests, it)
	}
	return slices.DeleteFunc(tests, func(it *item.Item[Test]) bool { return it.Body.Retired }), nil
}

func (in TestInput) test(set *models.Set) (Test, error) {
	rule := Rule{Mode: cmp.Or(in.Mode, clash.Hard), Tolerance: usualTolerance, A: in.A, B: in.B}
	if in.Tolerance != nil {
		rule.Tolerance = *in.Tolerance
	} else if rule.Mode == clash.Clearance {
		rule.Tolerance = usualClearance
	}
	if rule.Mode == clash.Clearance && rule.Tolerance == 0 {
		return Test{}, refusal.New(refusal.InvalidInput, "tolerance: a clearance of zero can never be broken.").
			Then("Give the clearance to keep, or use a hard test.")
	}
	reached := map[*models.Loaded]bool{}
	for i, selection := range []*models.Selection{&rule.A, &rule.B} {
		if err := set.Check(*selection); err != nil {
			return Test{}, err
		}
		picked := set.Select(*selection)
		if len(picked) == 0 {
			return Test{}, refusal.New(refusal.InvalidInput, "Selection %c picks no element, so the test would prove nothing.", 'A'+i).
				Then("Import a model, or see which classes and systems there are with count_elements.")
		}
		for _, e := range picked {
			reached[e.Model] = true
		}
		selection.Models = byID(set, selection.Models)
	}
	rule.WithinModels = rule.Mode == clash.Duplicate || len(reached) == 1
	if in.WithinModels != nil && len(reached) > 1 {
		rule.WithinModels = *in.WithinModels
	}
	name := fmt.Sprintf("%s against %s (%s)", selectionName(set, rule.A), selectionName(set, rule.B), rule.Mode)
	return Test{Name: cmp.Or(in.Name, name), Rule: rule}, nil
}

// byID replaces models' names, which may change. A trade stays, to take in its later models too.
func byID(set *models.Set, texts []string) []string {
	var ids []string
	for _, text := range texts {
		if slices.ContainsFunc(set.Models, func(m *models.Loaded) bool { return strings.EqualFold(text, m.Trade) }) {
			ids = append(ids, text)
			continue
		}
		for _, m := range set.Models {
			if m.Is(text) {
				ids = append(ids, m.ID)
			}
		}
	}
	return ids
}

func runClashTest(c *action.Call, in TestInput) (Run, error) {
	set, err := models.Current(c)
	if err != nil {
		return Run{}, err
	}
	test, err := in.test(set)
	if err != nil {
		return Run{}, err
	}
	saved, err := clashTests.List(c, item.Query{})
	if err != nil {
		return Run{}, err
	}
	for _, it := range saved {
		if !it.Body.Retired && reflect.DeepEqual(it.Body.Rule, test.Rule) {
			return run(c, set, it, "the test was run again")
		}
	}
	it, err := clashTests.Create(c, test)
	if err != nil {
		return Run{}, err
	}
	return run(c, set, it, it.ID+" was run")
}

func editTest(c *action.Call, it *item.Item[Test], in editTestInput) (Run, error) {
	set, err := models.Current(c)
	if err != nil {
		return Run{}, err
	}
	it.Body.Retired = in.Retired
	if in.Retired {
		return run(c, set, it, it.ID+" was retired")
	}
	if it.Body, err = in.test(set); err != nil {
		return Run{}, err
	}
	return run(c, set, it, it.ID+" was changed")
}

func run(c *action.Call, set *models.Set, it *item.Item[Test], why string) (Run, error) {
	c.About(it.Ref)
	tally, err := retest(c, set, []*item.Item[Test]{it}, cause{text: why})
	if err != nil {
		return Run{}, err
	}
	rows, err := testRows(c, []*item.Item[Test]{it})
	if err != nil {
		return Run{}, err
	}
	a, b := set.Select(it.Body.A), set.Select(it.Body.B)
	result := Run{Test: rows[0], Tested: [2]int{len(a), len(b)}, Clashes: tally}
	selected := map[string]bool{}
	for _, e := range slices.Concat(a, b) {
		selected[e.GUID] = true
	}
	for _, m := range set.Models {
		result.NotChecked = append(result.NotChecked, m.Unchecked(func(u building.Unbuilt) bool { return selected[u.GUID] })...)
	}
	result.NotChecked = firstUnchecked(result.NotChecked)
	return result, nil
}

func listTests(c *action.Call, _ action.None) (Tests, error) {
	tests, err := clashTests.List(c, item.Query{})
	if err != nil {
		return Tests{}, err
	}
	rows, err := testRows(c, tests)
	return Tests{rows}, err
}

func testRows(c *action.Call, tests []*item.Item[Test]) ([]TestRow, error) {
	clashes, err := models.Clashes.List(c, item.Query{Statuses: []string{models.Open, models.Accepted}})
	rows := make([]TestRow, len(tests))
	for i, test := range tests {
		rows[i] = TestRow{ID: test.ID, Version: test.Version, Test: test.Body}
		for _, it := range clashes {
			switch {
			case !slices.Contains(it.Body.Tests, test.ID):
			case it.Body.Status == models.Open:
				rows[i].Open++
			default:
				rows[i].Accepted++
			}
		}
	}
	return rows, err
}

func selectionName(set *models.Set, selection models.Selection) string {
	words := slices.Concat(selection.Models, selection.Classes, selection.Systems, selection.Storeys)
	for i, word := range words {
		if m := set.Model(word); m != nil {
			words[i] = m.Name
		}
	}
	return cmp.Or(strings.Join(words, ", "), selection.Text, "everything")
}
