package logistics

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/lenient"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/board"
)

func init() {
	action.On(Module, Shifts, action.Spec{
		Name: "find_bottleneck",
		Description: "Find the resource with the most work for its open time, in the normal shift and when disrupted, " +
			"with each resource's load and the waiting that it causes. It highlights that resource on the floor.",
		Effect: action.Shows,
		Teach:  rules,
	}, nil, findBottleneck)
	action.On(Module, Shifts, action.Spec{
		Name: "simulate_disruption",
		Description: "Run the current order normally and under a disruption: the board's worst, ones you name, or an outage or delay " +
			"that you describe. It explains a late delivery by the chain of waits behind it, and selects it on the timeline. The plan is unchanged.",
		Effect: action.Shows,
		Teach:  rules,
	}, nil, simulate)
}

type disruptionsInput struct {
	Disruptions []string `json:"disruptions,omitempty" alias:"disruption,against" maxItems:"13" doc:"Names from inspect_board, or none. The worst counts. If left out: all, or once anything is recorded, the shift as it stands."`
}

// Figures sum up a run for an agent.
type Figures struct {
	Disruption string   `json:"disruption,omitempty"`
	Score      int      `json:"score"`
	Late       int      `json:"late"`
	LateJobs   []string `json:"late_jobs,omitempty" doc:"The first ten, critical ones first."`
	AtRisk     int      `json:"at_risk,omitempty"`
	Finish     string   `json:"finish"`
	IntakeWait int      `json:"intake_wait"`
	BerthWait  int      `json:"berth_wait"`
}

// Runs are an order's figures under both conditions.
type Runs struct {
	Normal    Figures `json:"normal"`
	Disrupted Figures `json:"disrupted"`
}

func runsOf(b sequence.Board, outlook sequence.Outlook) Runs {
	return Runs{figuresOf(b, outlook.Normal), figuresOf(b, outlook.Disrupted)}
}

func figuresOf(b sequence.Board, run sequence.Run) Figures {
	m, late := run.Metrics, lateJobs(b, run)
	return Figures{
		Disruption: run.Disruption, Score: m.Score, Late: m.Late, LateJobs: late[:min(len(late), 10)], AtRisk: m.AtRisk,
		Finish: b.Clock(m.Finish), IntakeWait: m.IntakeWait, BerthWait: m.BerthWait,
	}
}

// lateJobs lists the critical ones first.
func lateJobs(b sequence.Board, run sequence.Run) []string {
	var critical, others []string
	for _, visit := range run.Visits {
		if !visit.Status.Late() {
			continue
		}
		if job, _ := b.Job(visit.Job); job.Priority == sequence.Critical {
			critical = append(critical, job.ID)
		} else {
			others = append(others, job.ID)
		}
	}
	return slices.Concat(critical, others)
}

type loading struct {
	Disruption string          `json:"disruption,omitempty"`
	Bottleneck string          `json:"bottleneck"`
	Loads      []sequence.Load `json:"loads"`
}

type bottlenecks struct {
	Unit      sequence.Unit `json:"unit"`
	Normal    loading       `json:"normal"`
	Disrupted loading       `json:"disrupted"`
}

func findBottleneck(c *action.Call, s *shiftItem, in disruptionsInput) (bottlenecks, error) {
	against, err := readDisruptions(c, s.Body, in.Disruptions)
	if err != nil {
		return bottlenecks{}, err
	}
	day := s.Body.day()
	load := func(run sequence.Run) loading {
		loads := day.Loads(run)
		return loading{run.Disruption, loads[0].Resource, loads}
	}
	outlook := day.Outlook(s.Body.Order, against)
	result := bottlenecks{day.Unit, load(outlook.Normal), load(outlook.Disrupted)}
	picked := selection{"resource": result.Disrupted.Bottleneck, "disruption": shownCase(s.Body, outlook), "run": "disrupted"}
	return result, focus(c, s, "floor", picked)
}

// shownCase names the board's disruption behind a run, for the page's selection.
func shownCase(s Shift, outlook sequence.Outlook) string {
	for _, disruption := range s.Board.Disruptions {
		if s.actual().With(disruption).Name == outlook.Disrupted.Disruption {
			return disruption.Name
		}
	}
	return ""
}

type simulateInput struct {
	disruptionsInput
	Outage  *outageInput `json:"outage,omitempty" doc:"An outage of your own to try."`
	Delay   *delayInput  `json:"delay,omitempty" doc:"A late arrival of your own to try."`
	Explain string       `json:"explain,omitempty" alias:"job,delivery" maxLength:"200" doc:"The delivery whose waits to explain; the most important late one if left out."`
}

type outageInput struct {
	Resource string `json:"resource" maxLength:"200"`
	Lanes    int    `json:"lanes,omitempty" minimum:"1" doc:"How many of its lanes are lost; 1 if left out."`
	From     string `json:"from,omitempty" maxLength:"20" doc:"Such as 09:30, or a slot's number; the start if left out."`
	Until    string `json:"until,omitempty" maxLength:"20" doc:"The rest of the shift if left out."`
}

type delayInput struct {
	Job string `json:"job" alias:"delivery" maxLength:"200"`
	By  int    `json:"by" minimum:"1" doc:"Minutes, or slots on a training shift."`
}

type simulation struct {
	Runs
	Explained string   `json:"explained,omitempty"`
	Because   []string `json:"because,omitempty" doc:"The binding waits in the disrupted run, from the last back to the first."`
}

func simulate(c *action.Call, s *shiftItem, in simulateInput) (simulation, error) {
	against, err := in.cases(c, s.Body)
	if err != nil {
		return simulation{}, err
	}
	day := s.Body.day()
	outlook := day.Outlook(s.Body.Order, against)
	result := simulation{Runs: runsOf(day.Board, outlook)}
	var job string
	if late := result.Disrupted.LateJobs; len(late) > 0 {
		job = late[0]
	}
	if in.Explain != "" {
		if job, err = jobsOf(day.Board).find(c, in.Explain); err != nil {
			return simulation{}, err
		}
	}
	if visit, found := outlook.Disrupted.Visit(job); found {
		result.Explained = fmt.Sprintf("%s is %s: due %s", job, visit.Status, day.Clock(visit.Due))
		if visit.Status != sequence.Unserved {
			result.Explained += ", ends " + day.Clock(visit.End)
		}
		result.Because = chainInWords(day.Explain(outlook.Disrupted, job))
	}
	picked := selection{"job": job, "disruption": shownCase(s.Body, outlook), "comparison": "", "run": "disrupted"}
	return result, focus(c, s, "timeline", picked)
}

// chainInWords keeps both ends of a long chain.
func chainInWords(chain []sequence.Link) []string {
	const head, tail = 6, 2
	var lines []string
	for _, link := range chain {
		lines = append(lines, link.Text)
	}
	if skipped := len(lines) - head - tail; skipped > 1 {
		return slices.Replace(lines, head, head+skipped, fmt.Sprintf("%d more waits follow, and then:", skipped))
	}
	return lines
}

// cases adds the caller's own outage and delay to each disruption named.
func (in simulateInput) cases(c *action.Call, s Shift) ([]sequence.Disruption, error) {
	if in.Outage == nil && in.Delay == nil {
		return readDisruptions(c, s, in.Disruptions)
	}
	own, err := in.own(c, s.Board)
	if err != nil {
		return nil, err
	}
	if err := s.Board.CheckDisruption(own); err != nil {
		return nil, refusal.New(refusal.InvalidInput, "That cannot happen on this board: %v.", err)
	}
	if len(in.Disruptions) == 0 {
		return s.against([]sequence.Disruption{own}), nil
	}
	cases, err := readDisruptions(c, s, in.Disruptions)
	if len(cases) == 0 {
		return []sequence.Disruption{own}, err
	}
	for i := range cases {
		cases[i] = cases[i].With(own)
	}
	return cases, nil
}

func (in simulateInput) own(c *action.Call, b sequence.Board) (sequence.Disruption, error) {
	var own sequence.Disruption
	if in.Delay != nil {
		job, err := jobsOf(b).find(c, in.Delay.Job)
		if err != nil {
			return own, err
		}
		own = sequence.Disruption{
			Name:   job + " " + b.Length(in.Delay.By) + " late",
			Delays: []sequence.Delay{{Job: job, By: in.Delay.By}},
		}
	}
	if in.Outage == nil {
		return own, nil
	}
	resource, resourceErr := resourcesOf(b).find(c, in.Outage.Resource)
	from, fromErr := readTime(b, "outage.from", in.Outage.From)
	until, untilErr := readTime(b, "outage.until", in.Outage.Until)
	outage := sequence.Outage{Resource: resource, Lanes: cmp.Or(in.Outage.Lanes, 1), From: from, Until: until}
	lost := sequence.Disruption{Name: fmt.Sprintf("%s loses %d", resource, outage.Lanes), Outages: []sequence.Outage{outage}}
	return own.With(lost), cmp.Or(resourceErr, fromErr, untilErr)
}

func readTime(b sequence.Board, argument, text string) (int, error) {
	if text == "" {
		return 0, nil
	}
	t, err := board.ParseTime(b, text)
	if err != nil {
		return 0, refusal.New(refusal.InvalidInput, "%s: %v.", argument, err)
	}
	return t, nil
}

// readDisruptions returns the cases to test against for the names given.
func readDisruptions(c *action.Call, s Shift, names []string) ([]sequence.Disruption, error) {
	if len(names) == 0 {
		return s.against(nil), nil
	}
	known := disruptionsOf(s.Board)
	chosen := []sequence.Disruption{}
	for _, text := range names {
		if lenient.Fold(text) == "none" && known.meanings["none"] == nil {
			continue
		}
		name, err := known.find(c, text)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, s.Board.Disruptions[slices.Index(known.ids, name)])
	}
	return s.against(chosen), nil
}
