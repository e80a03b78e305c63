package model

import (
	"cmp"
	"maps"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A Census says what a selection is made of.
type Census struct {
	Total   int     `json:"total"`
	Classes []Share `json:"classes"`
	Systems []Share `json:"systems"`
}

// A Share is how many elements have a class or are in a system.
type Share struct {
	Name     string `json:"name"`
	Elements int    `json:"elements"`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "count_elements",
		Description: "Counts the elements that a selection picks, by class and by system. Use it to shape a clash test.",
		Region:      elementRegion,
	}, countElements)
}

func countElements(c *action.Call, selection models.Selection) (Census, error) {
	set, err := models.Current(c)
	if err != nil {
		return Census{}, err
	}
	picked := set.Select(selection)
	return Census{
		Total:   len(picked),
		Classes: shares(picked, func(e models.Element) string { return e.Class }),
		Systems: shares(picked, func(e models.Element) string { return e.System }),
	}, set.Check(selection)
}

// shares returns the commonest values first.
func shares(elements []models.Element, value func(models.Element) string) []Share {
	const most = 100
	counts := map[string]int{}
	for _, e := range elements {
		counts[value(e)]++
	}
	delete(counts, "")
	var list []Share
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, Share{name, counts[name]})
	}
	slices.SortStableFunc(list, func(a, b Share) int { return cmp.Compare(b.Elements, a.Elements) })
	return list[:min(len(list), most)]
}
