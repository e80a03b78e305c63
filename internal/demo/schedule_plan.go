package demo

import (
	"fmt"
	"strconv"
	"strings"
)

// A planRow is one activity of the tower's schedule.
type planRow struct {
	heading, code, name string
	days                int // as it turned out; none is a milestone
	after               string
}

// plannedDays gives the baseline's durations where the work took longer.
var plannedDays = map[string]int{"A1020": 17, "A5020": 1}

// towerPlan lists the activities. Predecessors read CODE, CODE+LAG or SS:CODE+LAG.
//
// The office finishes crew is the bottleneck, so the longest path runs through
// Level 4, where the rough-in takes two days more than the ducts and their test.
func towerPlan() []planRow {
	rows := []planRow{
		{"Contract milestones", "M1000", "Notice to proceed", 0, ""},
		{"Contract milestones", "M2000", "Structure topped out", 0, "A9500"},
		{"Contract milestones", "M3000", "Building enclosed", 0, "A9510 A9530"},
		{"Contract milestones", "M4000", "Hotel floors handed over", 0, "A1200"},
		{"Contract milestones", "M9000", "Substantial completion", 0, "A9920 M2000"},
		{"Procurement", "P1010", "Duct shop drawings and first release", 60, "M1000+40"},
		{"Procurement", "P1020", "Curtain wall fabrication", 115, "M1000+20"},
		{"Procurement", "P1030", "Elevator fabrication", 130, "M1000+20"},
		{"Procurement", "P1040", "Air handlers and switchgear fabrication", 140, "M1000+20"},
		{"Site and foundations", "A1000", "Mobilise and fence the site", 5, "M1000"},
		{"Site and foundations", "A1010", "Excavate and shore", 15, "A1000"},
		{"Site and foundations", "A1020", "Drilled piers", 20, "A1010"},
		{"Site and foundations", "A1030", "Pier caps and grade beams", 15, "A1020"},
		{"Site and foundations", "A1040", "Underslab plumbing", 6, "SS:A1030+10"},
		{"Site and foundations", "A1050", "Slab on grade", 5, "A1030 A1040"},
	}
	for level := 2; level <= 9; level++ {
		rows = append(rows, slabRows(level)...)
	}
	rows = append(rows, planRow{"Structure/Roof", "A9500", "Roof steel and deck", 10, "A9030+2"})
	for level := 2; level <= 6; level++ {
		rows = append(rows, fitOutRows(level)...)
	}
	return append(rows, []planRow{
		{"Fit-out/Hotel ground floor", "A1200", "Hotel kitchen and cold rooms", 20, "A3160"},
		{"Fit-out/Levels 7 to 9", "A9600", "Levels 7 to 9 framing and rough-in", 30, "A9500 A6100"},
		{"Fit-out/Levels 7 to 9", "A9610", "Levels 7 to 9 finishes", 20, "A9600 A6160"},
		{"Envelope", "A9510", "Roofing", 15, "A9500"},
		{"Envelope", "A9520", "Curtain wall, levels 1 to 5", 25, "P1020 A7030"},
		{"Envelope", "A9530", "Curtain wall, levels 6 to 9", 20, "A9520 A9500"},
		{"Building systems", "A9700", "Elevators", 44, "P1030 A9500"},
		{"Building systems", "A9710", "Set air handlers and switchgear", 20, "P1040 A9510"},
		{"Closeout", "A9900", "Commissioning", 15, "A9610 A9700 A9710 M3000 M4000"},
		{"Closeout", "A9910", "Fire marshal and final inspections", 3, "A9900"},
		{"Closeout", "A9920", "Punch list", 10, "A9910"},
	}...)
}

// levelRows fills in a level's number: "#" is the level, "<" the one below, ">" the third above.
func levelRows(level int, rows []planRow) []planRow {
	fill := strings.NewReplacer("#", strconv.Itoa(level), "<", strconv.Itoa(level-1), ">", strconv.Itoa(level+3)).Replace
	for i, row := range rows {
		rows[i] = planRow{fill(row.heading), fill(row.code), fmt.Sprintf("Level %d %s", level, row.name), row.days, fill(row.after)}
	}
	return rows
}

func slabRows(level int) []planRow {
	below := "A<030+2"
	if level == 2 {
		below = "A1050+2"
	}
	return levelRows(level, []planRow{
		{"Structure/Level #", "A#010", "columns and slab formwork", 4, below},
		{"Structure/Level #", "A#020", "slab rebar", 3, "A#010"},
		{"Structure/Level #", "A#030", "slab pour", 1, "A#020"},
	})
}

// fitOutRows begin once the slab three floors up has cured and the reshores are out.
func fitOutRows(level int) []planRow {
	ducts, finishes := "A#100 A<110", "A#140 A<160"
	if level == 2 {
		ducts = "A#100 P1010"
	}
	if level == 2 || level == 4 {
		// The hotel and the offices each have a finishes crew.
		finishes = "A#140"
	}
	return levelRows(level, []planRow{
		{"Fit-out/Level #", "A#100", "framing", 8, "A>030+5"},
		{"Fit-out/Level #", "A#110", "duct installation", 8, ducts},
		{"Fit-out/Level #", "A#115", "electrical and sprinkler rough-in", 12, "A#100"},
		{"Fit-out/Level #", "A#120", "duct testing", 2, "A#110"},
		{"Fit-out/Level #", "A#130", "above-ceiling inspection", 1, "A#120 A#115"},
		{"Fit-out/Level #", "A#140", "ceiling close-up", 5, "A#130"},
		{"Fit-out/Level #", "A#160", "finishes", 14, finishes},
	})
}
