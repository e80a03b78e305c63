package rules_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/rooms.md")

const (
	manual    = "../../../../docs/rooms.md"
	tableHead = "<!-- From the code: go test ./internal/engine/layout/rules -update -->\n"
	tableFoot = "<!-- End of the tables -->\n"
)

func tables() string {
	var out strings.Builder
	room := layout.NewRoom("", 400, 400)
	home := rules.LimitsFor(&room, nil)
	out.WriteString("\n| Rule | Goals | Costs | Broken when |\n|---|---|---|---|\n")
	for _, rule := range rules.All {
		var initials []string
		for _, goal := range rule.Goals {
			initials = append(initials, strings.ToUpper(string(goal[:1])))
		}
		goals, costs := strings.Join(initials, " "), string(rule.Severity)
		if goals == "" {
			goals = "all"
		}
		if strict := rule.SeverityUnder(layout.Accessibility); strict != rule.Severity {
			costs += "; A: " + string(strict)
		}
		fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", rule.Name, goals, costs, rule.Explain(home))
	}
	out.WriteString("\n| Under | Threshold | Value | Source |\n|---|---|---|---|\n")
	for _, threshold := range rules.Thresholds {
		if threshold.Wheelchair != 0 {
			fmt.Fprintf(&out, "| The accessibility goal | %s | %s | %s |\n", threshold.Title, threshold.Unit.Spell(threshold.Wheelchair), rules.HomeSource)
		}
	}
	for _, cited := range rules.Citations {
		fmt.Fprintf(&out, "| `%s` | %s | %v | %s |\n", cited.Standard, rules.Thresholds[cited.Limit].Title, cited.Value, cited.Source)
	}
	return out.String() + "\n"
}

func TestTheManualStatesTheThresholdsThatTheRulesUse(t *testing.T) {
	text, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), tableHead)
	stated, after, _ := strings.Cut(rest, tableFoot)
	switch {
	case *update:
		if err := os.WriteFile(manual, []byte(before+tableHead+tables()+tableFoot+after), 0o644); err != nil {
			t.Fatal(err)
		}
	case stated != tables():
		t.Error("docs/rooms.md is out of date: run this test with -update")
	}
}
