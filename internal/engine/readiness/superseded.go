package readiness

import "slices"

// Superseded reports whether a later record has taken the place of this one,
// which it knows by its ID. A drawing issued for review after the current
// revision is not superseded, though it is not to be built from either.
func (g *Gate) Superseded(r *Record) bool {
	is := func(other *Record) bool { return other != nil && other.ID == r.ID }
	switch {
	case !g.view.Counts(r):
		return !r.Retired.IsZero()
	case r.Kind == Drawing:
		current, withdrawal := g.Current(r.Number)
		return withdrawal != nil && !is(withdrawal) || current != nil && !is(current) && compareAge(r, current) <= 0
	case r.Kind == Submittal:
		return !is(g.Submittal(r.Number))
	case r.Kind == RFI:
		return !is(g.rfis[rfiKey(r)])
	case len(r.Packages) == 0:
		return false
	case r.Kind == Acceptance:
		return !g.view.Ahead(r) && !is(g.accepted[Key(r.Packages[0])])
	}
	records := g.byPackage[Key(r.Packages[0])]
	if r.Kind == Delivery {
		return !slices.ContainsFunc(g.supplies(records), func(s Supply) bool { return slices.ContainsFunc(s.Loads, is) })
	}
	alike := slices.DeleteFunc(slices.Clone(records), func(other *Record) bool { return other.Kind != r.Kind || Key(other.Type) != Key(r.Type) })
	return !slices.ContainsFunc(standingResults(alike), is)
}
