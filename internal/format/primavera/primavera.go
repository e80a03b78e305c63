// Package primavera maps P6's records to a schedule and back. XER and P6 XML
// are two spellings of the same records, so each implements Database and
// shares these rules. Tables and codes have their XER names.
package primavera

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A Database is a file's records. Different tables may be read at the same time.
type Database interface {
	// Rows returns a table. The caller must not change the list.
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
	Get(id column.ID) string
	Set(id column.ID, value string)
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
	if code == "" {
		return 0, true
	}
	i := slices.Index(c, code)
	if i < 0 {
		i = slices.IndexFunc(c, func(known string) bool { return strings.EqualFold(code, known) })
	}
	return uint8(max(i, 0)), i >= 0
}

var constraintColumns = [2][2]column.ID{{column.Constraint, column.ConstraintDate}, {column.SecondConstraint, column.SecondConstraintDate}}

// List returns the projects in a file.
func List(db Database) []schedkit.Project {
	counts := map[string]int{}
	for _, task := range db.Rows(Tasks) {
		counts[task.Get(column.ProjectKey)]++
	}
	names := projectNames(db)
	var projects []schedkit.Project
	for _, row := range db.Rows(Projects) {
		key := row.Get(column.ProjectKey)
		project := schedkit.Project{Key: key, Code: row.Get(column.ProjectCode), Name: names[key], Activities: counts[key], Baseline: row.Get(column.CurrentBaseline)}
		project.DataDate, _ = calendar.Parse(row.Get(column.DataDate)) // a fault shows when the project is read
		if original := row.Get(column.BaselineOf); original != "" && original != key {
			project.Role = schedkit.Baseline
		} else if strings.EqualFold(row.Get(column.Exported), "N") {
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
		names[row.Get(column.ProjectKey)] = row.Get(column.ProjectName)
	}
	for _, row := range db.Rows(WBS) {
		if schedkit.Yes(row.Get(column.IsProjectNode)) {
			names[row.Get(column.ProjectKey)] = row.Get(column.WBSName)
		}
	}
	return names
}

func byKey(rows []Row, id column.ID) map[string]Row {
	index := make(map[string]Row, len(rows))
	for _, row := range rows {
		index[row.Get(id)] = row
	}
	return index
}

func readOptions(r *reader, project Row) cpm.Options {
	options := cpm.Options{
		CriticalIsLongest: strings.EqualFold(project.Get(column.CriticalPathType), "CT_DrivPath"),
		CriticalFloat:     r.hours(project, column.CriticalFloat),
	}
	row, ok := byKey(r.db.Rows(Settings), column.ProjectKey)[r.s.Key]
	if !ok {
		return options
	}
	off := func(id column.ID) bool { return row.Get(id) != "" && !schedkit.Yes(row.Get(id)) }
	if schedkit.Yes(row.Get(column.ProgressOverride)) {
		options.Progress = cpm.ProgressOverride
	} else if off(column.RetainedLogic) {
		options.Progress = cpm.ActualDates
	}
	options.LagCalendar = cpm.LagCalendar(r.setting(row, column.LagCalendar, lagCalendars))
	options.Float = cpm.FloatType(r.setting(row, column.FloatType, floatTypes))
	options.OpenEndsCritical = schedkit.Yes(row.Get(column.OpenEndsCritical))
	options.IgnoreExpectedFinish = off(column.UseExpectedFinish)
	options.LagFromDataDate = off(column.LagFromEarlyStart)
	r.ignoreOutside = strings.EqualFold(row.Get(column.OutsideLinks), "SD_None")
	return options
}

func writeOptions(project, row Row, options cpm.Options) {
	pathType := "CT_TotFloat"
	if options.CriticalIsLongest {
		pathType = "CT_DrivPath"
	}
	project.Set(column.CriticalPathType, pathType)
	project.Set(column.CriticalFloat, schedkit.FormatHours(options.CriticalFloat))
	row.Set(column.OutsideLinks, "SD_Both")
	row.Set(column.OpenEndsCritical, flag(options.OpenEndsCritical))
	row.Set(column.LagFromEarlyStart, flag(!options.LagFromDataDate))
	row.Set(column.RetainedLogic, flag(options.Progress == cpm.RetainedLogic))
	row.Set(column.ProgressOverride, flag(options.Progress == cpm.ProgressOverride))
	row.Set(column.FloatType, floatTypes[options.Float])
	row.Set(column.LagCalendar, lagCalendars[options.LagCalendar])
	row.Set(column.UseExpectedFinish, flag(!options.IgnoreExpectedFinish))
}

func flag(on bool) string {
	if on {
		return "Y"
	}
	return "N"
}
