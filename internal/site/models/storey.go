package models

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// sameLevel allows for one trade giving a floor's finish and another its slab.
const sameLevel = 0.2

// Storeys returns the project's storeys, lowest first, each with a name of its
// own. Where several models have a level, the first imported names it.
func (s *Set) Storeys() []building.Storey {
	var storeys []building.Storey
	for _, m := range s.Models {
		for _, storey := range m.Storeys {
			if slices.ContainsFunc(storeys, func(known building.Storey) bool { return level(known, storey) }) {
				continue
			}
			taken := slices.ContainsFunc(storeys, func(known building.Storey) bool { return strings.EqualFold(known.Name, storey.Name) })
			if taken || storey.Name == "" {
				storey.Name = fmt.Sprintf("%s (%+.2f m)", cmp.Or(storey.Name, "Level"), storey.Elevation)
			}
			storeys = append(storeys, storey)
		}
	}
	slices.SortStableFunc(storeys, func(a, b building.Storey) int { return cmp.Compare(a.Elevation, b.Elevation) })
	return storeys
}

func level(a, b building.Storey) bool { return math.Abs(float64(a.Elevation-b.Elevation)) <= sameLevel }

// Storey returns the storey with that name or GUID in any model.
func (s *Set) Storey(text string) (building.Storey, error) {
	storeys := s.Storeys()
	named := func(storey building.Storey) bool {
		return storey.GUID == text || strings.EqualFold(strings.TrimSpace(storey.Name), strings.TrimSpace(text))
	}
	if i := slices.IndexFunc(storeys, named); i >= 0 {
		return storeys[i], nil
	}
	for _, m := range s.Models {
		if i := slices.IndexFunc(m.Storeys, named); i >= 0 {
			return storeys[slices.IndexFunc(storeys, func(known building.Storey) bool { return level(known, m.Storeys[i]) })], nil
		}
	}
	missing := refusal.New(refusal.NotFound, "No model has a storey %.80q.", text)
	if len(storeys) == 0 {
		return building.Storey{}, missing.Then("The models name no storeys; leave it out.")
	}
	names := make([]string, len(storeys))
	for i, storey := range storeys {
		names[i] = storey.Name
	}
	return building.Storey{}, missing.Then("The storeys are: %s.", strings.Join(names, ", "))
}

// StoreyAt returns the storey that a height belongs to. It reports false if the
// models have no storeys.
func (s *Set) StoreyAt(height float64) (building.Storey, bool) { return StoreyAt(s.Storeys(), height) }

// StoreyAt is Set.StoreyAt for a caller that asks many times.
func StoreyAt(storeys []building.Storey, height float64) (building.Storey, bool) {
	if len(storeys) == 0 {
		return building.Storey{}, false
	}
	above := slices.IndexFunc(storeys, func(storey building.Storey) bool { return float64(storey.Elevation) > height+0.001 })
	if above < 0 {
		above = len(storeys)
	}
	return storeys[max(0, above-1)], true
}

// BandAt returns the band of a plan that is sure to show what is at a height:
// its storey's, unless that height is outside or just under it.
func (s *Set) BandAt(height float64) drawing.Band {
	storeys, z := s.Storeys(), geom.Metres(height)
	const headroom = 2
	for _, storey := range slices.Backward(storeys) {
		if band := drawing.StoreyBand(storey.Elevation, storeys); storey.Elevation <= z && z <= band.Top {
			band.Bottom = min(band.Bottom, z-0.5)
			return band
		}
	}
	return drawing.Band{Bottom: z - headroom, Cut: z, Top: z + headroom}
}
