package route

import "github.com/holdpoint/holdpoint/internal/engine/route/mep"

// Mover returns which of two clashing elements to route: the one that is a run,
// or of two runs the one with less right of way. A terminal or a tee is answered
// by the straight joined to it, if that has the same clash.
func Mover(site *Site, a, b string) (mover, other string, err error) {
	for _, guid := range []string{a, b} {
		if _, err := site.Require(guid); err != nil {
			return "", "", err
		}
	}
	// A named service goes before equipment or a proxy that merely looks like one.
	isService := func(guid string) bool { return mep.RoleOf(site.Element(guid)).IsService() }
	if !isService(a) && (isService(b) || len(site.Element(b).Ports) > 0) {
		a, b = b, a
	}
	first, errA := site.Recover(a)
	second, errB := site.Recover(b)
	switch aIsRun, bIsRun := errA == nil, errB == nil; {
	case aIsRun && (!bIsRun || isService(a) != isService(b) || first.YieldsTo(second)):
		return a, b, nil
	case bIsRun:
		return b, a, nil
	}
	for _, pair := range [][2]string{{a, b}, {b, a}} {
		obstacle := site.Body(site.Element(pair[1]))
		for _, e := range site.StraightsAt(site.Element(pair[0])) {
			if _, overlaps := site.Body(e).Overlap(obstacle, mep.ClashTolerance); overlaps && e.GUID != pair[1] {
				return e.GUID, pair[1], nil
			}
		}
	}
	return "", "", errA
}
