package impact

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

func summarise(a *Analysis) string {
	sentences := []string{finishSentence(a.Finish)}
	for _, use := range a.Float[:min(len(a.Float), 2)] {
		sentences = append(sentences, floatSentence(use, a.Finish))
	}
	told := 0
	for _, m := range a.Milestones {
		if m.Contract && m.CalendarDays != 0 && m.After != a.Finish.After && told < 2 {
			sentences = append(sentences, finishSentence(m))
			told++
		}
	}
	if a.Finish.CalendarDays > 0 && len(a.Path) > 1 {
		sentences = append(sentences, pathSentence(a.Path))
	}
	if len(a.Alone) > 1 && a.Finish.WorkingDays > 0 && !slices.ContainsFunc(a.Alone, func(one Alone) bool { return one.WorkingDays > 0 }) {
		sentences = append(sentences, "Each change fits the float alone, but together they do not.")
	}
	if m := a.Mitigation; m != nil {
		sentences = append(sentences, mitigationSentence(m))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func finishSentence(m Move) string {
	subject := m.Name
	if m.Code == "" {
		subject = "The finish"
	}
	direction := "later"
	if m.After < m.Before {
		direction = "earlier"
	}
	var text string
	switch working := phrase.Count(math.Abs(m.WorkingDays), "working day"); {
	case m.CalendarDays != 0:
		text = fmt.Sprintf("%s moves from %s to %s, %s %s (%s)", subject, m.Before.Words(), m.After.Words(),
			phrase.Count(math.Abs(float64(m.CalendarDays)), "calendar day"), direction, working)
	case m.WorkingDays != 0:
		text = fmt.Sprintf("%s stays on %s, %s %s", subject, m.After.Words(), working, direction)
	default:
		text = fmt.Sprintf("%s stays on %s", subject, m.After.Words())
	}
	if m.DaysLate > 0 {
		text += fmt.Sprintf(", which is %s past its required date", phrase.Count(m.DaysLate, "calendar day"))
	}
	return text + "."
}

func floatSentence(use FloatUse, finish Move) string {
	label := strings.TrimSpace(use.Code + " " + use.Name)
	switch {
	case use.Before <= 0 && finish.WorkingDays > 0:
		return label + " had no float."
	case use.Used == 0:
		return ""
	case use.Used >= use.Before:
		return fmt.Sprintf("%s uses all its float of %s, which runs out on %s.", label, phrase.Count(use.Before, "working day"), use.RunsOut.Words())
	default:
		return fmt.Sprintf("%s uses %g of its %s of float.", label, use.Used, phrase.Count(use.Before, "working day"))
	}
}

func pathSentence(bars []Bar) string {
	var codes []string
	for _, bar := range bars {
		if bar.Longest {
			codes = append(codes, bar.Code)
		}
	}
	if len(codes) < 2 {
		return ""
	}
	if len(codes) > 7 {
		codes = slices.Concat(codes[:5], []string{"…"}, codes[len(codes)-1:])
	}
	return "The driving path runs " + strings.Join(codes, " → ") + "."
}

func mitigationSentence(m *Mitigation) string {
	switch {
	case m.BuysNothing:
		return "The mitigation buys nothing: the finish and the contract milestones are no earlier with it than without."
	case m.WorkingDays <= 0 && m.CalendarDays <= 0:
		return "The mitigation helps a contract milestone, but not the finish."
	default:
		return fmt.Sprintf("The mitigation wins back %s (%s); without it the finish would be %s.",
			phrase.Count(m.CalendarDays, "calendar day"), phrase.Count(m.WorkingDays, "working day"), m.FinishWithout.Words())
	}
}
