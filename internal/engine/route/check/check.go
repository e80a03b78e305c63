// Package check judges a proposal, whoever made it. It lays the centreline out
// as real fittings and measures them against the real shapes with package clash.
// It shares no code with the search, so it is the search's independent witness.
// Where data is missing a rule is not checked; it never passes by default.
package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// rounding is what sending a route in whole millimetres can cost a distance.
const rounding = 0.002

// A judge gathers the report on one proposal.
type judge struct {
	*mep.Scene
	report  Report
	section mep.Section
	paths   []mep.Path  // two for a split, none if the run stays as it is
	pieces  []mep.Piece // the new work of all paths
	// from and to are the stations between which the run is replaced.
	from, to float64
	through  []string
}

// Proposal judges p in the scene of the run that it changes. An error means
// that p is malformed; a proposal that breaks a rule gets a failing report.
func Proposal(scene *mep.Scene, p mep.Proposal) (Report, error) {
	if err := p.Validate(); err != nil {
		return Report{}, err
	}
	for _, guid := range p.Through {
		if _, err := scene.Site.Require(guid); err != nil {
			return Report{}, fmt.Errorf("%w to make an opening in", err)
		}
	}
	run := scene.Run
	j := &judge{Scene: scene, section: run.Section, through: slices.Compact(slices.Sorted(slices.Values(p.Through)))}
	j.report = Report{
		Element: run.Element, Against: scene.Conditions.Against,
		Service: run.Service, System: run.System, Material: run.Material, Insulation: scene.Limits.Insulation,
	}
	if p.Section != nil && !p.Section.Same(run.Section) && len(p.Points) > 0 {
		j.section = *p.Section
	}
	if j.lay(p) {
		j.judge()
	}
	j.report.conclude()
	return j.report, nil
}

func (j *judge) judge() {
	if len(j.pieces) > 0 {
		j.branches()
		j.fittings()
		j.selfClearance()
		j.crossedWalls()
		j.clearances()
		j.headroom()
		j.ceiling()
		j.hangers()
		j.access()
		j.slope()
		j.capacity()
	}
	if len(j.pieces)+len(j.through) == 0 {
		j.note(ruleConnected, Pass, "The route follows %s as it is, and changes nothing.", j.Run.Name)
	}
	j.whatStays()
	j.otherClashes()
	j.openings()
	j.unbuilt()
	j.airFlow()
	j.quantities()
	j.replacement()
}

// note adds a finding, which the caller completes before it adds another.
func (j *judge) note(r rule, verdict Verdict, format string, args ...any) *Finding {
	j.report.Checks = append(j.report.Checks, Finding{
		Rule:    r.name,
		Verdict: verdict,
		Source:  r.source,
		Message: fmt.Sprintf(format, args...),
	})
	return &j.report.Checks[len(j.report.Checks)-1]
}

// lay makes the paths, and reports whether the proposal is joined to the run.
func (j *judge) lay(p mep.Proposal) bool {
	subject := j.Run.Subject()
	j.from = (subject.From + subject.To) / 2
	j.to = j.from
	for _, points := range [][]mep.Point{p.Points, p.Twin} {
		if len(points) == 0 {
			continue
		}
		if !j.connected(points) {
			return false
		}
		if path := j.Run.Lay(points, j.section); len(path.Pieces) > 0 {
			j.paths = append(j.paths, path)
			j.pieces = append(j.pieces, path.Pieces...)
		}
	}
	if len(j.paths) == 0 {
		return true
	}
	j.from, j.to = j.paths[0].From, j.paths[0].To
	if len(p.Twin) > 0 {
		twin := j.paths[len(j.paths)-1]
		if apart := max(math.Abs(twin.From-j.from), math.Abs(twin.To-j.to)); len(j.paths) < 2 || apart > 2*rounding {
			j.note(ruleConnected, Fail, "The two halves of a split must leave and rejoin the run together.").at(j.Run.At(j.from))
			return false
		}
	}
	if j.to <= j.from {
		j.note(ruleConnected, Fail, "The route rejoins %s before it leaves it.", j.Run.Name).at(j.Run.At(j.from))
		return false
	}
	j.note(ruleConnected, Pass, "Both ends join %s.", j.Run.Name)
	return true
}

func (j *judge) connected(points []mep.Point) bool {
	joined := true
	for i, end := range []mep.Point{points[0], points[len(points)-1]} {
		station, distance := j.Run.Locate(end.Vec())
		if distance > mep.EndSlack {
			joined = false
			j.note(ruleConnected, Fail, "The %s point is %s from the centreline of %s; the nearest point on it is %v.",
				[]string{"first", "last"}[i], mep.Millimetres(distance), j.Run.Name, mep.PointAt(j.Run.At(station)).Rounded()).
				values(distance, mep.EndSlack, "m").at(end.Vec())
		}
	}
	return joined
}

func (j *judge) branches() {
	cut := false
	for _, branch := range j.Run.Branches {
		if branch.To > j.from+rounding && branch.From < j.to-rounding {
			cut = true
			j.note(ruleBranches, Fail, "The route takes out the part of %s where %s joins it.", j.Run.Name, branch.Name).
				about(branch.GUID, branch.Name).at(j.Run.At((branch.From + branch.To) / 2))
		}
	}
	if !cut {
		j.note(ruleBranches, Pass, "Every branch and terminal stays connected.")
	}
}

// replacement lists the members that are cut, and what then stands from the start of the first to the end of the last.
func (j *judge) replacement() {
	if len(j.pieces) == 0 {
		return
	}
	first, last := j.from, j.to
	for _, m := range j.Run.Members {
		if m.To > j.from+rounding && m.From < j.to-rounding {
			j.report.Replaces = append(j.report.Replaces, m.GUID)
			first, last = min(first, m.From), max(last, m.To)
		}
	}
	kept := func(from, to float64) []mep.Piece {
		pieces := j.Run.Between(from, to)
		for i := range pieces {
			pieces[i].Kept = true
		}
		return pieces
	}
	j.report.Pieces = slices.Concat(kept(first, j.from), j.pieces, kept(j.to, last))
}
