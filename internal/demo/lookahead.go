package demo

import (
	"strconv"
	"strings"
	"time"
)

func init() { addPart(lookaheadStage, loadLookahead) }

// A siteOffice plays a month on site, up to the eve of the Level 8 pour.
type siteOffice struct{ *Site }

func loadLookahead(site *Site) {
	o := siteOffice{site}
	o.importFile(-32, "packages.csv", packageList)
	o.importFile(-32, "Drawing register.csv", drawingRegister)
	o.importFile(-32, "Submittal log.csv", submittalLog)
	o.playPastWeeks()
	o.importFile(-5, "Inspections.csv", inspectionRegister)
	o.importFile(-5, "RFI log.csv", rfiLog)
	o.release(-4, "WP-017", "The in-wall inspection has passed.")
	o.release(-4, "WP-002", "The deck is up and the steel is on site.")
	o.importFile(-3, "Acceptances.csv", acceptanceRegister)
	o.importFile(-3, "Deliveries.csv", deliveryLog)
	o.importFile(-1, "Inspections.csv", inspectionUpdate)
	o.importFile(-1, "Drawing transmittal 57.csv", drawingTransmittal)
	o.raiseConstraints()
	o.sendReports()
	o.planThisWeek()
}

func (o siteOffice) daysAway(days int) time.Time { return o.Local().AddDate(0, 0, days) }

func (o siteOffice) workingDaysAway(days int) time.Time {
	day, step := o.Local(), 1
	if days < 0 {
		days, step = -days, -1
	}
	for days > 0 {
		if day = day.AddDate(0, 0, step); day.Weekday() != time.Saturday && day.Weekday() != time.Sunday {
			days--
		}
	}
	return day
}

// dated fills in a text's {d…} and {w…}.
func (o siteOffice) dated(text string) string {
	parts := strings.Split(text, "{")
	for i, part := range parts[1:] {
		token, rest, _ := strings.Cut(part, "}")
		days, err := strconv.Atoi(token[1:])
		o.Fail(err)
		day := o.daysAway(days)
		if token[0] == 'w' {
			day = o.workingDaysAway(days)
		}
		parts[i+1] = day.Format(time.DateOnly) + rest
	}
	return strings.Join(parts, "")
}

func (o siteOffice) superintendent(days int) Player {
	return o.Person("superintendent").At(o.daysAway(days))
}

func (o siteOffice) importFile(days int, name, content string) {
	person := o.superintendent(days)
	person.Do("import_register", Args{"file": person.Upload(name, []byte(o.dated(content)))})
}

func (o siteOffice) release(days int, id, reason string) {
	agent := o.Agent("superintendent").At(o.daysAway(days))
	ticket := agent.Do("propose_release", Args{"package": id, "expected_version": 1, "reason": reason})
	o.superintendent(days).Do("approve_proposal", Args{"proposal": ticket.Text("proposal"), "digest": ticket.Text("digest")})
	agent.Do("apply_package_change", Args{"proposal": ticket.Text("proposal")})
}

// A pastWeek is a lookahead with its review, and the promises that followed.
type pastWeek struct {
	minutes  int
	missed   []string
	packages []string
	variance map[string]string
}

func (o siteOffice) playPastWeeks() {
	today := o.Local()
	monday := time.Date(today.Year(), today.Month(), today.Day()-(int(today.Weekday())+6)%7, 7, 0, 0, 0, today.Location())
	weeks := []pastWeek{
		{95, []string{"The hoist is down for its service", "No permit for the street closure"}, []string{"WP-008", "WP-023", "WP-024"}, map[string]string{"WP-023": "material"}},
		{60, []string{"The hoist is down for its service"}, []string{"WP-009", "WP-023", "WP-025"}, map[string]string{"WP-025": "prerequisite work"}},
		{40, nil, []string{"WP-003", "WP-025", "WP-026", "WP-004"}, map[string]string{"WP-004": "prerequisite work"}},
	}
	for i, week := range weeks {
		start := monday.AddDate(0, 0, 7*(i-len(weeks)))
		before, after := start.AddDate(0, 0, -3), start.AddDate(0, 0, 4)
		draft := o.Agent("superintendent").At(before).Do("draft_lookahead", Args{"weeks": 6, "summary": "The structure is on plan. The cold room submittal must go back in."})
		review := Args{"id": draft.Text("id"), "expected_version": 1, "minutes": week.minutes, "missed": week.missed}
		if i < 2 {
			review["false_blocks"] = []string{"predecessor_open:WP-026"} // the walls can be painted before the grid is up
		}
		o.Person("superintendent").At(before).Do("review_lookahead", review)
		for _, line := range o.draftWeek(start, week.packages) {
			o.Person("superintendent").At(start).Do("answer_commitment", Args{"commitment": line.ID, "expected_version": 1, "promise": true})
			score := Args{"commitment": line.ID, "expected_version": 2, "done": true}
			if reason := week.variance[line.Package]; reason != "" {
				score["done"], score["variance"] = false, reason
			}
			o.Person("superintendent").At(after).Do("score_commitment", score)
		}
	}
}

type planLine struct{ ID, Package string }

func (o siteOffice) draftWeek(at time.Time, packages []string) []planLine {
	o.Agent("superintendent").At(at).Do("draft_weekly_plan", Args{"packages": packages})
	var plan struct{ Commitments []planLine }
	o.Person("superintendent").At(at).Do("get_weekly_plan", Args{}).Into(&plan)
	return plan.Commitments
}

func (o siteOffice) planThisWeek() {
	for _, line := range o.draftWeek(o.Now, []string{"WP-002", "WP-027", "WP-007", "WP-018"}) {
		if line.Package == "WP-002" || line.Package == "WP-027" {
			o.Person("superintendent").Do("answer_commitment", Args{"commitment": line.ID, "expected_version": 1, "promise": true})
		}
	}
	o.Agent("superintendent").Do("draft_lookahead", Args{"summary": "The Level 8 pour is reported ready but is not: the rebar at grid C-E has only a partial pass, " +
		"and S-810 revision D moves an embed. A failed in-wall inspection came in late and has ended the release of the Level 3 close-up."})
}

func (o siteOffice) raiseConstraints() {
	for _, k := range []struct {
		raised, hoursToAnswer                         int
		kind, title, scope, owner, neededBy, promised string
		resolution                                    string
	}{
		{-20, 52, "equipment", "The hoist is down for its service", "location:Tower/L3", "superintendent", "{d-17}", "{d-18}", "Back in service."},
		{-13, 26, "permit", "No permit for the pump's street closure", "package:WP-001", "manager", "{d-4}", "{d-8}", "The permit is issued."},
		{-8, 20, "equipment", "No crane time for the curtain wall units", "trade:Glazing", "superintendent", "{d-1}", "{w2}", ""},
		{-4, 5, "submittal", "The cold room panels must be resubmitted", "package:WP-019", "hvac-sub", "{w2}", "{w5}", ""},
		{-2, 0, "access", "Edge protection is incomplete on Level 9", "location:Tower/L9", "concrete-sub", "{w3}", "", ""},
		{-2, 0, "material", "The planting soil's test is pending", "trade:Landscaping", "engineer", "{w4}", "", ""},
	} {
		raised := o.daysAway(k.raised)
		id := o.superintendent(k.raised).Do("raise_constraint", Args{
			"title": k.title, "kind": k.kind, "scopes": []string{k.scope}, "owner": o.User(k.owner), "needed_by": o.dated(k.neededBy),
			"advisory": k.scope == "trade:Landscaping",
		}).Text("id")
		answered := raised.Add(time.Duration(k.hoursToAnswer) * time.Hour)
		if k.promised != "" {
			o.Person(k.owner).At(answered).Do("acknowledge_constraint", Args{"constraint": id, "expected_version": 1, "promised": o.dated(k.promised)})
		}
		if k.resolution != "" {
			o.Person(k.owner).At(answered.Add(20*time.Hour)).Do("resolve_constraint", Args{"constraint": id, "expected_version": 2, "reason": k.resolution})
		}
	}
}

func (o siteOffice) sendReports() {
	yesterday := o.daysAway(-1)
	o.superintendent(-1).Do("submit_report", Args{"title": "Electrical daily report", "text": electricalReport})
	foreman := o.Person("concrete-sub").At(yesterday)
	report := foreman.Do("submit_report", Args{"title": "Concrete daily report", "text": concreteReport}).Text("id")
	foreman.Do("record_report_findings", Args{"report": report, "findings": []Args{
		{"package": "WP-002", "kind": "progress", "quote": "reinforcement is complete", "percent": 100},
		{"package": "WP-001", "kind": "progress", "quote": "pour preparation is 100% complete", "percent": 100},
	}})
	o.Person("hvac-sub").At(yesterday).Do("record_observation", Args{"package": "WP-011", "percent": 15, "text": "Hangers are in along the north corridor."})
}
