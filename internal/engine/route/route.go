// Package route finds, judges and repairs the ways for a duct, pipe or tray to
// get out of a clash. Every proposal that it returns has passed Check exactly
// as returned, in whole millimetres. It reads no clock, so the same scene always
// gives the same answer.
//
// Package mep describes runs and scenes, search proposes, check judges and air
// computes pressure loss. Callers need only this package.
package route

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/engine/route/search"
)

// A Site is a project's models, indexed.
type Site = mep.Site

// A Scene is one run among everything that it must clear.
type Scene = mep.Scene

// Plain JSON values that callers pass in and get back, described where they are defined.
//
//nolint:revive // one comment serves the whole list
type (
	Run        = mep.Run
	Point      = mep.Point
	Section    = mep.Section
	Piece      = mep.Piece
	Conditions = mep.Conditions
	KeepOut    = mep.KeepOut
	Approved   = mep.Approved
	Settings   = mep.Settings
	Proposal   = mep.Proposal
	Strategy   = mep.Strategy
	Report     = check.Report
	Finding    = check.Finding
	Quantities = check.Quantities
	Blocker    = search.Blocker
)

// An Option is a proposal with the checker's report on it.
type Option struct {
	Proposal Proposal `json:"proposal"`
	Report   Report   `json:"report"`
}

// NewSite indexes a project's models. Keep it for as long as they are current.
func NewSite(models ...*building.Model) *Site { return mep.NewSite(models...) }

// NewScene recovers the run around an element and sets it among the conditions.
// It refuses an element that is no part of a run, and conditions that make no sense.
func NewScene(site *Site, element string, conditions Conditions) (*Scene, error) {
	return mep.NewScene(site, element, conditions)
}

// Check judges a proposal, whoever made it. An error means that the proposal is
// malformed; one that breaks a rule gets a report that is not Legal.
func Check(scene *Scene, p Proposal) (Report, error) {
	scene, err := sceneOf(scene, p)
	if err != nil {
		return Report{}, err
	}
	return check.Proposal(scene, p)
}

// sceneOf returns the scene of the run that p changes, which may be the other service's.
func sceneOf(scene *Scene, p Proposal) (*Scene, error) {
	switch {
	case p.Element == scene.Run.Element:
		return scene, nil
	case p.Element != "":
		return scene.Turned(p.Element)
	case len(p.Points) == 0 || endsOn(scene.Run, p.Points):
		return scene, nil
	}
	for _, other := range otherServices(scene) {
		if endsOn(other.Run, p.Points) {
			return other, nil
		}
	}
	return scene, nil
}

func endsOn(run Run, points []Point) bool {
	_, first := run.Locate(points[0].Vec())
	_, last := run.Locate(points[len(points)-1].Vec())
	return max(first, last) <= mep.EndSlack
}

// otherServices returns the scenes of the runs among what the scene's run clashes with.
func otherServices(scene *Scene) []*Scene {
	var others []*Scene
	for _, guid := range scene.Conditions.Against {
		if !mep.RoleOf(scene.Site.Element(guid)).IsService() {
			continue
		}
		if other, err := scene.Turned(guid); err == nil {
			others = append(others, other)
		}
	}
	return others
}

// Penetrate assesses leaving the run where it is, and making an opening in each
// thing that it clashes with. The report says whether that is ruled out.
func Penetrate(scene *Scene) (Option, bool) {
	p := Proposal{Strategy: mep.Opening, Through: slices.Clone(scene.Conditions.Against)}
	report, err := check.Proposal(scene, p)
	if err != nil || len(report.Openings) == 0 {
		return Option{}, false
	}
	first := report.Openings[0]
	for _, end := range []Point{first.From, first.To} {
		station, _ := scene.Run.Locate(end.Vec())
		p.Points = append(p.Points, mep.PointAt(scene.Run.At(station)).Rounded())
	}
	p.Title = openingTitle(report)
	return Option{p, report}, true
}
