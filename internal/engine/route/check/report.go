package check

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A Verdict is the outcome of one check. Only Fail refuses a proposal.
type Verdict string

// The verdicts.
const (
	Pass       Verdict = "pass"
	Warn       Verdict = "warn"
	Fail       Verdict = "fail"
	NotChecked Verdict = "not_checked"
)

// A Finding is one rule applied to one proposal.
type Finding struct {
	Rule     string   `json:"rule"`
	Verdict  Verdict  `json:"verdict" enum:"pass,warn,fail,not_checked"`
	Message  string   `json:"message"`
	Measured *float64 `json:"measured,omitempty" doc:"A negative distance is the depth of an overlap"`
	Required *float64 `json:"required,omitempty"`
	Unit     string   `json:"unit,omitempty"`
	Source   string   `json:"source"`
	// Subject is the GlobalId, keep-out id or approved route's id that it concerns.
	Subject      string     `json:"subject,omitempty"`
	SubjectLabel string     `json:"subject_label,omitempty"`
	Place        *mep.Point `json:"place,omitempty"`
}

// A Report is everything that the checker knows about a proposal.
type Report struct {
	// Verdict is the worst of the checks': fail, warn or pass.
	Verdict    Verdict    `json:"verdict" enum:"pass,warn,fail"`
	Checks     []Finding  `json:"checks" doc:"Failures first"`
	Air        *Air       `json:"air,omitempty" doc:"Only for a duct whose flow is known"`
	Quantities Quantities `json:"quantities"`
	Openings   []Opening  `json:"openings,omitempty"`
	// SignOff says that an engineer must approve before it is built.
	SignOff bool `json:"needs_sign_off"`

	Element    string      `json:"element" doc:"GlobalId of the element whose run changes"`
	Against    []string    `json:"against,omitempty" doc:"GlobalIds of what it is freed from"`
	Service    mep.Service `json:"service"`
	System     string      `json:"system,omitempty"`
	Material   string      `json:"material,omitempty"`
	Insulation float64     `json:"insulation"`
	Replaces   []string    `json:"replaces,omitempty" doc:"GlobalIds of the elements that are cut or taken out"`
	Pieces     []mep.Piece `json:"pieces,omitempty" doc:"What stands in their place, from end to end"`
}

// Air is how a change bears on the air flow.
type Air struct {
	LitresPerSecond float64 `json:"litres_per_second"`
	Velocity        float64 `json:"velocity_m_s"`
	Friction        float64 `json:"friction_pa_m"`
	AddedLoss       float64 `json:"added_loss_pa"`
}

// Legal reports whether no check failed.
func (r Report) Legal() bool { return r.Verdict != Fail }

// Failures returns the checks that failed.
func (r Report) Failures() []Finding {
	return slices.DeleteFunc(slices.Clone(r.Checks), func(f Finding) bool { return f.Verdict != Fail })
}

// Approved returns the route as an obstacle for other decisions.
func (r Report) Approved(id, label string) mep.Approved {
	return mep.Approved{ID: id, Label: label, Pieces: r.Pieces, Insulation: r.Insulation}
}

func (r *Report) conclude() {
	severity := map[Verdict]int{Fail: 0, Warn: 1, NotChecked: 2, Pass: 3}
	slices.SortStableFunc(r.Checks, func(a, b Finding) int { return severity[a.Verdict] - severity[b.Verdict] })
	r.Verdict = Pass
	if len(r.Checks) > 0 && severity[r.Checks[0].Verdict] <= severity[Warn] {
		r.Verdict = r.Checks[0].Verdict
	}
}

func (f *Finding) values(measured, required float64, unit string) *Finding {
	f.Measured, f.Required, f.Unit = new(mep.Round(measured)), new(mep.Round(required)), unit
	return f
}

func (f *Finding) at(place geom.Vec) *Finding {
	f.Place = new(mep.PointAt(place).Rounded())
	return f
}

func (f *Finding) about(id, label string) *Finding {
	f.Subject, f.SubjectLabel = id, label
	return f
}

// passIf returns Pass if holds, and otherwise the given verdict.
func passIf(holds bool, otherwise Verdict) Verdict {
	if holds {
		return Pass
	}
	return otherwise
}
