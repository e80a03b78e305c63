package rules

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/clearance"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Finding is one broken rule, before it is put into words.
type Finding struct {
	Rule     *Rule
	Severity Severity
	Subjects []string // the pieces at fault, if there are several
	Subject  string   // the first piece at fault, or the activity that lacks places
	Other    string   // the piece, door, window or socket that it is at odds with
	Measured float64
	Required float64
	Limit    Limit
	Unit     Unit
	Wants    string // the kind of piece that the room is short of
	text     string // a sentence with {subject}, {other}, {measured} and {required}
}

// Blames reports whether the finding counts a piece or an activity among its subjects.
func (f *Finding) Blames(subject string) bool {
	return f.Subject == subject || slices.Contains(f.Subjects, subject)
}

// Blamed lists the finding's subjects.
func (f *Finding) Blamed() []string {
	if f.Subjects != nil {
		return f.Subjects
	}
	return []string{f.Subject}
}

// A Judge applies one room's rules to any arrangement of items. It keeps
// scratch space, so it serves one goroutine.
type Judge struct {
	Room     *layout.Room
	Shell    *layout.Shell
	Limits   *Limits
	Landings []plane.Polygon // the floor that each door needs clear
	Work     int             // the effort spent so far, in steps of about 10 ns

	active   []*Rule
	beams    []layout.Beam
	through  []int // doors, by index
	floor    *clearance.Floor
	route    clearance.Map
	turning  clearance.Map
	flooded  bool
	surveyed int // cells, in measuring for a report
	docks    []layout.Dock

	items    []layout.Item
	partners []layout.Item // those that a rule about pairs compares its subject with
	rule     *Rule
	found    []Finding
}

// NewJudge prepares the rules of a room's goal and standard.
func NewJudge(room *layout.Room, overrides []Override) *Judge {
	j := &Judge{Room: room, Shell: room.Shell(), Limits: LimitsFor(room, overrides)}
	j.floor, j.beams = clearance.NewFloor(j.Shell), room.Sun.Beams(j.Shell)
	for _, door := range j.Shell.Doors {
		j.Landings = append(j.Landings, j.landing(door))
	}
	j.through = j.throughDoors()
	for i := range All {
		if rule := &All[i]; rule.AppliesTo(room.Goal) && !j.lacks(rule.needs) {
			j.active = append(j.active, rule)
		}
	}
	return j
}

func (j *Judge) lacks(needed need) bool {
	switch needed {
	case aDoor:
		return len(j.Shell.Doors) == 0
	case aSocket:
		return len(j.Room.Sockets) == 0
	case aBrief:
		return j.Room.Brief.People == 0 || len(j.Room.Brief.Activities) == 0
	}
	return false
}

func (j *Judge) begin(items []layout.Item) {
	j.items, j.found, j.flooded = items, j.found[:0], false
}

// Findings applies every rule. The result is good until the judge is next used.
func (j *Judge) Findings(items []layout.Item) []Finding {
	j.begin(items)
	for _, rule := range j.active {
		j.apply(rule)
	}
	return j.found
}

// FindingsOf applies one rule. The result is good until the judge is next used.
func (j *Judge) FindingsOf(rule *Rule, items []layout.Item) []Finding {
	j.begin(items)
	if slices.Contains(j.active, rule) {
		j.apply(rule)
	}
	return j.found
}

func (j *Judge) apply(rule *Rule) {
	j.rule = rule
	j.Work += len(j.items) * (1 + len(j.items)/16)
	if rule.whole != nil {
		rule.whole(j)
		return
	}
	for i := range j.items {
		if it := &j.items[i]; it.Is(rule.subjects) {
			j.partners = j.items[i+1:]
			if finding, broken := rule.each(j, it); broken {
				finding.Subject = it.ID
				j.report(finding)
			}
		}
	}
}

func (j *Judge) report(f Finding) {
	f.Rule = j.rule
	if f.Severity == "" {
		f.Severity = j.rule.SeverityUnder(j.Room.Goal)
	}
	j.found = append(j.found, f)
}

// Fits reports whether one of the items passes the rules about where it is put:
// on the floor, clear of the others and of the doors, and safe.
func (j *Judge) Fits(items []layout.Item, it *layout.Item) bool {
	j.items = items
	j.Work += 5 + len(items)/2
	for _, rule := range j.active {
		if rule.placing && it.Is(rule.subjects) {
			if _, broken := rule.each(j, it); broken {
				return false
			}
		}
	}
	return true
}

// Estimate returns the points that one item that fits loses on its own account,
// and for a light or a blind those that it leaves others to lose. It leaves out
// the rules that survey the floor, so it is quick enough to rank every position.
func (j *Judge) Estimate(items []layout.Item, it *layout.Item) int {
	j.items, j.partners = items, items
	j.Work += 30 + 2*len(items)
	points := 0
	for _, rule := range j.active {
		if rule.placing || rule.each == nil {
			continue
		}
		if it.Is(rule.subjects) {
			if _, broken := rule.each(j, it); broken {
				points += rule.SeverityUnder(j.Room.Goal).Points()
			}
		}
		if it.Is(layout.Light) && rule.Name == LightingRule || it.Is(layout.Blind) && rule.Name == GlareRule {
			points += Penalty(j.FindingsOf(rule, items))
			j.partners = items
		}
	}
	return points
}

// Penalty adds up what findings take off the score.
func Penalty(findings []Finding) int {
	points := 0
	for i := range findings {
		points += findings[i].Severity.Points()
	}
	return points
}

// Score turns a penalty into a score of 0 to 100.
func Score(penalty int) int { return max(0, 100-penalty) }

// Refuses reports whether a finding is ground to refuse a change that moved
// some pieces: it is an error that blames something new, or it is about where
// one of those very pieces was put.
func Refuses(f *Finding, before []Finding, moved ...string) bool {
	if f.Severity != Error || f.Wants != "" || f.Rule.Name == DoesntFitRule {
		return false
	}
	for _, subject := range f.Blamed() {
		known := slices.ContainsFunc(before, func(old Finding) bool { return old.Rule == f.Rule && old.Blames(subject) })
		if !known || f.Rule.placing && slices.Contains(moved, subject) {
			return true
		}
	}
	return false
}

// length makes the finding for a length that misses a threshold.
func (j *Judge) length(measured layout.Cm, limit Limit, other, text string) (Finding, bool) {
	return j.value(float64(measured), limit, other, text)
}

func (j *Judge) value(measured float64, limit Limit, other, text string) (Finding, bool) {
	return Finding{
		Measured: measured, Required: j.Limits.Values[limit], Limit: limit, Unit: Thresholds[limit].Unit,
		Other: other, text: text,
	}, true
}

func (j *Judge) under(length layout.Cm, limit Limit) bool {
	return length < j.Limits.Cm(limit)-plane.Slack
}

func (j *Judge) over(length layout.Cm, limit Limit) bool {
	return length > j.Limits.Cm(limit)+plane.Slack
}

// noLimit marks a finding that no threshold is behind.
const noLimit Limit = -1

func plain(other, text string) (Finding, bool) {
	return Finding{Limit: noLimit, Other: other, text: text}, true
}

func kept() (Finding, bool) { return Finding{}, false }
