package route

import (
	"cmp"
	"slices"
)

// A Clash is two elements that collide, in either order.
type Clash struct {
	A string `json:"a"`
	B string `json:"b"`
}

// A Resolution is what a group's plan does about one element and all its clashes.
type Resolution struct {
	Element string   `json:"element"`
	Against []string `json:"against"`
	// Option is nil if none was found, and Problem then says why.
	Option  *Option `json:"option,omitempty"`
	Problem string  `json:"problem,omitempty"`
}

// SuggestGroup returns one way out for each element that must move, such that
// the routes also clear each other. Runs choose in order of right of way. One
// that is then shut out goes to the front, and the rest choose again. Each
// clash gives conditions their Against.
func SuggestGroup(site *Site, clashes []Clash, conditions Conditions) []Resolution {
	const mostRounds = 4
	order, unroutable := movers(site, clashes)
	var best []Resolution
	fewest := len(order) + 1
	promoted := map[string]bool{}
	shutOut := func(r Resolution) bool { return r.Option == nil && !promoted[r.Element] }
	for range mostRounds {
		plan := planInOrder(site, order, conditions)
		failed := slices.DeleteFunc(slices.Clone(plan), func(r Resolution) bool { return r.Option != nil })
		if len(failed) < fewest {
			best, fewest = plan, len(failed)
		}
		if len(plan) > 0 && shutOut(plan[0]) {
			// It chose first and still failed, so no order helps it.
			promoted[plan[0].Element] = true
		}
		next := slices.IndexFunc(plan, shutOut)
		if next < 0 {
			break
		}
		promoted[order[next].Element] = true
		order = slices.Concat(order[next:next+1], order[:next], order[next+1:])
	}
	return append(best, unroutable...)
}

// movers gathers the clashes by the element that gives way, with most right of way first.
func movers(site *Site, clashes []Clash) (order, unroutable []Resolution) {
	runs := map[string]Run{}
	for _, clash := range clashes {
		mover, other, err := Mover(site, clash.A, clash.B)
		if err != nil {
			unroutable = append(unroutable, Resolution{Element: clash.A, Against: []string{clash.B}, Problem: err.Error()})
			continue
		}
		i := slices.IndexFunc(order, func(r Resolution) bool { return r.Element == mover })
		if i < 0 {
			i = len(order)
			order = append(order, Resolution{Element: mover})
			runs[mover], _ = site.Recover(mover) // Mover has recovered it once already
		}
		if !slices.Contains(order[i].Against, other) {
			order[i].Against = append(order[i].Against, other)
		}
	}
	slices.SortStableFunc(order, func(a, b Resolution) int {
		first, second := runs[a.Element], runs[b.Element]
		switch {
		case !first.YieldsTo(second):
			return -1
		case !second.YieldsTo(first):
			return 1
		default:
			return 0
		}
	})
	return order, unroutable
}

func planInOrder(site *Site, order []Resolution, conditions Conditions) []Resolution {
	plan := slices.Clone(order)
	conditions.Approved = slices.Clone(conditions.Approved)
	for i := range plan {
		r := &plan[i]
		conditions.Against = r.Against
		scene, err := NewScene(site, r.Element, conditions)
		if err != nil {
			r.Problem = err.Error()
			continue
		}
		found := Suggest(scene)
		if found.Blocked != nil {
			r.Problem = found.Blocked.Message
			continue
		}
		r.Option = new(slices.MinFunc(found.Options, func(a, b Option) int { return cmp.Compare(burden(a.Report), burden(b.Report)) }))
		conditions.Approved = append(conditions.Approved, r.Option.Report.Approved(r.Element, "the new route of "+scene.Run.Name))
	}
	return plan
}
