// Package primavera maps P6's records to a schedule and back. XER and P6 XML
// are two spellings of the same records, so each implements Database and
// shares these rules. Tables, columns and codes have their XER names.
package primavera

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A Database is a file's records.
type Database interface {
	Rows(table string) []Row
	// Add appends a record that belongs to a project.
	Add(table, project string) Row
	// AddProject makes a project, and returns it with the key of its root WBS node, if it has one.
	AddProject(key, code, name string) (project Row, root string)

	ReadCalendar(row Row, into *calendar.Definition) error
	WriteCalendar(row Row, d *calendar.Definition)
}

// A Row is one record. A column that it lacks is empty.
type Row interface {
	schedkit.Place
	Get(column string) string
	Set(column, value string)
}

// The tables that are understood.
const (
	Projects    = "PROJECT"
	Calendars   = "CALENDAR"
	Settings    = "SCHEDOPTIONS"
	WBS         = "PROJWBS"
	Tasks       = "TASK"
	Links       = "TASKPRED"
	Resources   = "RSRC"
	Assignments = "TASKRSRC"
	Expenses    = "PROJCOST"
)

// DateLayout is how dates are passed to Row.Set.
const DateLayout = "2006-01-02 15:04"

// codes lists an enumeration's XER codes in the order of its values in package cpm.
type codes []string

var (
	taskTypes       = codes{"TT_Task", "TT_Rsrc", "TT_Mile", "TT_FinMile", "TT_LOE", "TT_WBS"}
	statuses        = codes{"TK_NotStart", "TK_Active", "TK_Complete"}
	linkTypes       = codes{"PR_FS", "PR_SS", "PR_FF", "PR_SF"}
	lagCalendars    = codes{"rcal_Predecessor", "rcal_Successor", "rcal_24Hour", "rcal_ProjDefault"}
	floatTypes      = codes{"FT_FF", "FT_SS", "FT_Min"}
	constraintTypes = codes{"", "CS_MSOA", "CS_MEOA", "CS_MSOB", "CS_MEOB", "CS_MSO", "CS_MEO", "CS_MANDSTART", "CS_MANDFIN", "CS_ALAP"}
)

// find returns a code's value. An empty field has the first.
func (c codes) find(code string) (uint8, bool) {
	for i, known := range c {
		if code == "" || strings.EqualFold(code, known) {
			return uint8(i), true
		}
	}
	return 0, false
}

var constraintColumns = [2][2]string{{"cstr_type", "cstr_date"}, {"cstr_type2", "cstr_date2"}}

// List returns the projects in a file.
func List(db Database) []schedkit.Project {
	counts := map[string]int{}
	for _, task := range db.Rows(Tasks) {
		counts[task.Get("proj_id")]++
	}
	names := projectNames(db)
	var projects []schedkit.Project
	for _, row := range db.Rows(Projects) {
		key := row.Get("proj_id")
		project := schedkit.Project{Key: key, Code: row.Get("proj_short_name"), Name: names[key], Activities: counts[key], Baseline: row.Get("sum_base_proj_id")}
		project.DataDate, _ = calendar.Parse(row.Get("last_recalc_date")) // a fault shows when the project is read
		if original := row.Get("orig_proj_id"); original != "" && original != key {
			project.Role = schedkit.Baseline
		} else if strings.EqualFold(row.Get("export_flag"), "N") {
			project.Role = schedkit.Linked
		}
		projects = append(projects, project)
	}
	return projects
}

// projectNames finds each project's name: on the project in P6 XML, on its root WBS node in XER.
func projectNames(db Database) map[string]string {
	names := map[string]string{}
	for _, row := range db.Rows(Projects) {
		names[row.Get("proj_id")] = row.Get("proj_name")
	}
	for _, row := range db.Rows(WBS) {
		if schedkit.Yes(row.Get("proj_node_flag")) {
			names[row.Get("proj_id")] = row.Get("wbs_name")
		}
	}
	return names
}

func byKey(rows []Row, column string) map[string]Row {
	index := make(map[string]Row, len(rows))
	for _, row := range rows {
		index[row.Get(column)] = row
	}
	return index
}

func readOptions(r *reader, project Row) cpm.Options {
	options := cpm.Options{
		CriticalIsLongest: strings.EqualFold(project.Get("critical_path_type"), "CT_DrivPath"),
		CriticalFloat:     r.hours(project, "critical_drtn_hr_cnt"),
	}
	row, ok := byKey(r.db.Rows(Settings), "proj_id")[r.s.Key]
	if !ok {
		return options
	}
	off := func(column string) bool { return row.Get(column) != "" && !schedkit.Yes(row.Get(column)) }
	if schedkit.Yes(row.Get("sched_progress_override")) {
		options.Progress = cpm.ProgressOverride
	} else if off("sched_retained_logic") {
		options.Progress = cpm.ActualDates
	}
	options.LagCalendar = cpm.LagCalendar(r.setting(row, "sched_calendar_on_relationship_lag", lagCalendars))
	options.Float = cpm.FloatType(r.setting(row, "sched_float_type", floatTypes))
	options.OpenEndsCritical = schedkit.Yes(row.Get("sched_open_critical_flag"))
	options.IgnoreExpectedFinish = off("sched_use_expect_end_flag")
	options.LagFromDataDate = off("sched_lag_early_start_flag")
	r.ignoreOutside = strings.EqualFold(row.Get("sched_outer_depend_type"), "SD_None")
	return options
}

func writeOptions(project, row Row, options cpm.Options) {
	pathType := "CT_TotFloat"
	if options.CriticalIsLongest {
		pathType = "CT_DrivPath"
	}
	project.Set("critical_path_type", pathType)
	project.Set("critical_drtn_hr_cnt", schedkit.FormatHours(options.CriticalFloat))
	row.Set("sched_outer_depend_type", "SD_Both")
	row.Set("sched_open_critical_flag", flag(options.OpenEndsCritical))
	row.Set("sched_lag_early_start_flag", flag(!options.LagFromDataDate))
	row.Set("sched_retained_logic", flag(options.Progress == cpm.RetainedLogic))
	row.Set("sched_progress_override", flag(options.Progress == cpm.ProgressOverride))
	row.Set("sched_float_type", floatTypes[options.Float])
	row.Set("sched_calendar_on_relationship_lag", lagCalendars[options.LagCalendar])
	row.Set("sched_use_expect_end_flag", flag(!options.IgnoreExpectedFinish))
}

func flag(on bool) string {
	if on {
		return "Y"
	}
	return "N"
}
