package room

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
)

// A Remark is something said or shown on a plan. It is kept apart from the
// design, so that talking changes no version.
type Remark struct {
	Design  string        `json:"design"`
	Edition int           `json:"edition,omitempty"`
	Room    string        `json:"room"`
	As      string        `json:"as" enum:"bubble,pin,banner,question,show"`
	Text    string        `json:"text"`
	About   []string      `json:"about,omitempty"`
	At      *layout.Point `json:"at,omitempty"`
	Claims  []Verdict     `json:"claims,omitempty"`
	// View is the selection that a show asks the person's page to take.
	View   map[string]string `json:"view,omitempty"`
	Closed bool              `json:"closed,omitempty"`
	Answer string            `json:"answer,omitempty"`
}

// staying is the status of a pin or a question that nobody has closed.
const staying = "staying"

// Header files the remark under its design.
func (r Remark) Header() item.Header {
	header := item.Header{Title: r.Text, Parent: r.Design}
	if !r.Closed && (r.As == "pin" || r.As == "question") {
		header.Status = staying
	}
	return header
}

var remarks = item.Kind[Remark]{Name: "room_remark", Prefix: "SAY"}

// A Verdict is a stated figure beside the measured one.
type Verdict struct {
	Measure string       `json:"measure" enum:"distance,gap,angle"`
	Claimed float64      `json:"claimed"`
	Actual  float64      `json:"actual"`
	Holds   bool         `json:"holds"`
	From    layout.Point `json:"from"`
	To      layout.Point `json:"to"`
}

type sayInput struct {
	Text     string     `json:"text" minLength:"1" maxLength:"280" alias:"message"`
	As       string     `json:"as,omitempty" enum:"bubble,pin,banner,question" default:"bubble" alias:"style,kind" doc:"A bubble gives way to the next; a pin stays; a question's answer comes as a message."`
	About    []string   `json:"about,omitempty" maxItems:"2" alias:"at,item,items" doc:"What it points at. With two things, a length in the text is checked."`
	Distance *layout.Cm `json:"distance,omitempty" unit:"cm" doc:"A claim about the two things' centres."`
	Gap      *layout.Cm `json:"gap,omitempty" unit:"cm" doc:"A claim about their edges."`
	Angle    *float64   `json:"angle,omitempty" doc:"A claim: degrees by which the first is turned from the second."`
}

type sayResult struct {
	Standing
	Remark string    `json:"remark"`
	Claims []Verdict `json:"claims,omitempty"`
}

type answerInput struct {
	Answer string `json:"answer,omitempty" maxLength:"1000"`
}

func init() {
	on(action.Spec{
		Name: "say",
		Description: "Say something to the person on the plan, as a bubble, a pin, a banner or a question. " +
			"A distance, gap or angle that you claim is measured, and shown as right or wrong.",
		Effect: action.Adds,
		Roles:  access.Insiders,
	}, nil, say)
	action.On(Module, remarks, action.Spec{
		Name:        "close_room_remark",
		Description: "Take an agent's remark off the plan, with an answer for the agent if there is one.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Insiders,
		Pages:       []string{plannerPage},
	}, nil, closeRemark)
}

var (
	statedLength = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\d+(?:[.,]\d+)?\s?(?:(?:ft|feet)\s\d+\s?in(?:ches)?|cm|mm|met(?:re|er)s?|m|ft|feet|inches)\b`)
	})
	statedAngle = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d+(?:\.\d+)?)\s?(?:°|degrees)`) })
)

// claims returns the figures that were sent as claims, or else those that the text states.
func (in sayInput) claims(m insight.Measurement) []insight.Claim {
	var claims []insight.Claim
	if in.Distance != nil {
		claims = append(claims, insight.Claim{Measure: "distance", Value: float64(*in.Distance)})
	}
	if in.Gap != nil {
		claims = append(claims, insight.Claim{Measure: "gap", Value: float64(*in.Gap)})
	}
	if in.Angle != nil {
		claims = append(claims, insight.Claim{Measure: "angle", Value: *in.Angle})
	}
	if claims != nil {
		return claims
	}
	if metres, stated := lenient.Length(statedLength().FindString(in.Text)); stated {
		// Prose does not say which it means, so it has the benefit of the doubt.
		claim := insight.Claim{Measure: "distance", Value: math.Round(metres*1000) / 10}
		if math.Abs(claim.Value-float64(m.Gap)) < math.Abs(claim.Value-float64(m.Distance)) {
			claim.Measure = "gap"
		}
		claims = append(claims, claim)
	}
	if match := statedAngle().FindStringSubmatch(in.Text); match != nil && m.Faces {
		degrees, _ := strconv.ParseFloat(match[1], 64)
		claims = append(claims, insight.Claim{Measure: "angle", Value: degrees})
	}
	return claims
}

func say(s *session, in sayInput) (result sayResult, err error) {
	remark := Remark{Design: s.it.ID, Edition: s.design.Edition, Room: s.room.ID, As: in.As, Text: in.Text}
	for _, name := range in.About {
		thing, err := s.inRoom("about", name)
		if err != nil {
			return result, err
		}
		remark.About = append(remark.About, thing.ID)
		remark.At = cmp.Or(remark.At, new(thing.Box.Centre()))
	}
	if len(remark.About) == 2 {
		m, err := s.between(remark.About[0], remark.About[1])
		if err != nil {
			return result, err
		}
		for _, claim := range in.claims(m) {
			actual, holds := claim.Check(m)
			remark.Claims = append(remark.Claims, Verdict{
				Measure: claim.Measure,
				Claimed: claim.Value,
				Actual:  math.Round(actual),
				Holds:   holds,
				From:    m.From.Tidy(),
				To:      m.To.Tidy(),
			})
		}
	} else if in.Distance != nil || in.Gap != nil || in.Angle != nil {
		return result, refusal.New(refusal.InvalidInput, "about: a claim needs the two things that it is about.")
	}
	made, err := remarks.Create(s, remark)
	if err != nil {
		return result, err
	}
	result.Remark, result.Claims = made.ID, remark.Claims
	result.Standing, err = s.stand()
	return result, err
}

func closeRemark(c *action.Call, it *item.Item[Remark], in answerInput) (action.None, error) {
	it.Body.Closed, it.Body.Answer = true, cmp.Or(strings.TrimSpace(in.Answer), it.Body.Answer)
	it.Save()
	if strings.TrimSpace(in.Answer) == "" {
		return action.None{}, nil
	}
	return action.None{}, ask.Tell(c, it.Author.User, fmt.Sprintf("%s on %s", it.ID, it.Body.Design), in.Answer)
}
