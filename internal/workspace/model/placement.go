package model

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// The gaps that models of one building may leave, in metres. Trades often model
// different storeys, so more is allowed in height.
const (
	gapOnPlan   = 5.0
	gapInHeight = 20.0
)

func neighbours(a, b geom.Box) bool {
	reach := geom.Vec{X: gapOnPlan, Y: gapOnPlan, Z: gapInHeight}
	return geom.Box{Min: a.Min.Sub(reach), Max: a.Max.Add(reach)}.Meets(b)
}

func meetsAny(box geom.Box, others []*models.Loaded) bool {
	return slices.ContainsFunc(others, func(m *models.Loaded) bool { return neighbours(box, m.Box()) })
}

// mainCluster returns the first model that has a shape, and all that reach it
// directly or through each other.
func mainCluster(set *models.Set) []*models.Loaded {
	var cluster []*models.Loaded
	for size := -1; size < len(cluster); {
		size = len(cluster)
		for _, m := range set.Models {
			if !m.Box().IsEmpty() && !slices.Contains(cluster, m) && (cluster == nil || meetsAny(m.Box(), cluster)) {
				cluster = append(cluster, m)
			}
		}
	}
	return cluster
}

// placementByMap brings a file to the project's coordinates through the map
// that both know. Map coordinates that would part models which lie together are
// wrong, and are not used.
func placementByMap(set *models.Set, geometry *models.Geometry) models.Placement {
	own := geometry.Georeference
	if own == nil || geometry.Box().IsEmpty() {
		return models.Placement{}
	}
	for _, m := range set.Models {
		theirs := m.Georeference
		if theirs == nil || !sameSystem(own.System, theirs.System) {
			continue
		}
		by := theirs.ToMap.Inverse().After(own.ToMap)
		placement := models.Placement{
			Offset: models.VecOf(by.Origin),
			Turn:   math.Round(math.Atan2(by.X.Y, by.X.X)*180/math.Pi*1e9) / 1e9,
		}
		moved := geom.Instance{Mesh: geom.BoxMesh(geometry.Box()), Placement: by}.Box()
		placement.ByMap = placement != models.Placement{}
		if meetsAny(moved, set.Models) || !meetsAny(geometry.Box(), set.Models) {
			return placement
		}
	}
	return models.Placement{}
}

// sameSystem takes a map system with no name to be the other one.
func sameSystem(a, b string) bool { return a == "" || b == "" || strings.EqualFold(a, b) }

// A Stray is a model that lies apart from the first and its neighbours, so that
// no test between them can find anything.
type Stray struct {
	Distance float64    `json:"distance" doc:"Metres, middle to middle."`
	Offset   models.Vec `json:"offset" doc:"An offset for update_model that brings it to the others."`
	Basis    string     `json:"basis" doc:"What the offset rests on. Check it on the plan."`
}

func strayOf(set *models.Set, m *models.Loaded) *Stray {
	cluster := mainCluster(set)
	if m.Box().IsEmpty() || slices.Contains(cluster, m) {
		return nil
	}
	anchor := cluster[0]
	apart := anchor.Box().Centre().Sub(m.Box().Centre())
	stray := &Stray{
		Distance: math.Round(apart.Length()),
		Basis:    "the middle of " + anchor.Name + ", which is only a first guess",
	}
	shift, up := geom.Vec{X: apart.X, Y: apart.Y}, geom.Vec{Z: rise(m, anchor)}
	if neighbours(geom.Box{Min: m.Box().Min.Add(up), Max: m.Box().Max.Add(up)}, anchor.Box()) {
		shift, stray.Basis = geom.Vec{}, "the height of "+anchor.Name
	}
	for _, other := range slices.Backward(cluster) {
		if byGrid, label, ok := gridShift(m, other); ok {
			shift, stray.Basis = byGrid, fmt.Sprintf("grid point %s of %s", label, other.Name)
		}
	}
	stray.Offset = models.VecOf(m.Placement.Offset.Geom().Add(shift).Add(up))
	return stray
}

// rise is how far m must go up to stand level with anchor: by a storey that
// both name, or else by their lowest points if they are far apart.
func rise(m, anchor *models.Loaded) float64 {
	for _, own := range m.Storeys {
		for _, theirs := range anchor.Storeys {
			if strings.EqualFold(own.Name, theirs.Name) {
				return float64(theirs.Elevation - own.Elevation)
			}
		}
	}
	if own, theirs := m.Box(), anchor.Box(); max(own.Min.Z-theirs.Max.Z, theirs.Min.Z-own.Max.Z) > gapInHeight {
		return theirs.Min.Z - own.Min.Z
	}
	return 0
}

// gridShift compares where two grid lines that both models have cross in each.
func gridShift(m, other *models.Loaded) (shift geom.Vec, label string, ok bool) {
	theirs := map[string][2]geom.Vec{}
	for _, line := range other.Grid {
		theirs[line.Label] = [2]geom.Vec{line.From, line.To}
	}
	for i, a := range m.Grid {
		for _, b := range m.Grid[i+1:] {
			here, crossed := crossing([2]geom.Vec{a.From, a.To}, [2]geom.Vec{b.From, b.To})
			if there, alike := crossing(theirs[a.Label], theirs[b.Label]); crossed && alike {
				return there.Sub(here), a.Label + "/" + b.Label, true
			}
		}
	}
	return geom.Vec{}, "", false
}

func crossing(a, b [2]geom.Vec) (geom.Vec, bool) {
	alongA, alongB := a[1].Sub(a[0]).Unit(), b[1].Sub(b[0]).Unit()
	sine := alongA.Cross(alongB).Z
	if math.Abs(sine) < 0.1 {
		return geom.Vec{}, false
	}
	point := a[0].Add(alongA.Scale(b[0].Sub(a[0]).Cross(alongB).Z / sine))
	return geom.Vec{X: point.X, Y: point.Y}, true
}

func warningsOf(set *models.Set, m *models.Loaded) []string {
	const mostFromFile = 20
	var warnings []string
	if stray := strayOf(set, m); stray != nil {
		warnings = append(warnings, fmt.Sprintf("%s lies %.0f m from the other models and overlaps none of them, so no clash between them can be found. Give it an offset.", m.Name, stray.Distance))
	}
	if m.Placement.ByMap {
		warnings = append(warnings, m.Name+" was placed by its map coordinates.")
	}
	if m.Box().IsEmpty() {
		warnings = append(warnings, m.Name+" has no shapes, so it is in no drawing and no clash test.")
	}
	if len(m.Unbuilt) > 0 {
		warnings = append(warnings, phrase.Count(len(m.Unbuilt), "element")+" could not be built. Nothing near them counts as checked.")
	}
	warnings = append(warnings, m.Warnings[:min(len(m.Warnings), mostFromFile)]...)
	if rest := len(m.Warnings) - mostFromFile; rest > 0 {
		warnings = append(warnings, fmt.Sprintf("The file has %d more warnings; `holdpoint model` prints them all.", rest))
	}
	return warnings
}
