// Package column lists the fields of P6's records that are read or written.
// Each is a small number, so that a reader finds its cell without hashing a name.
package column

import "slices"

// Limit is above every ID.
const Limit = 1 << 8

// An ID stands for a column, in whichever table has it.
type ID uint8

var names []string

func define(name string) ID {
	names = append(names, name)
	return ID(len(names) - 1)
}

// String returns the column's name in an XER file.
func (id ID) String() string { return names[id] }

// Named returns the column with the given XER name, if it is one of those here.
func Named(name string) (ID, bool) {
	i := slices.Index(names, name)
	return ID(i), i >= 0
}

// Keys, which tie the tables together.
var (
	ProjectKey  = define("proj_id")
	CalendarKey = define("clndr_id")
	WBSKey      = define("wbs_id")
	TaskKey     = define("task_id")
	LinkKey     = define("task_pred_id")
	ResourceKey = define("rsrc_id")
	SettingsKey = define("schedoptions_id")
)

// Of a project.
var (
	ProjectCode      = define("proj_short_name")
	ProjectName      = define("proj_name") // P6 XML only
	Exported         = define("export_flag")
	BaselineOf       = define("orig_proj_id")
	CurrentBaseline  = define("sum_base_proj_id")
	ProjectStart     = define("plan_start_date")
	DataDate         = define("last_recalc_date")
	MustFinish       = define("plan_end_date")
	ScheduledFinish  = define("scd_end_date")
	CriticalPathType = define("critical_path_type")
	CriticalFloat    = define("critical_drtn_hr_cnt")
)

// Of a project's scheduling options.
var (
	RetainedLogic     = define("sched_retained_logic")
	ProgressOverride  = define("sched_progress_override")
	LagCalendar       = define("sched_calendar_on_relationship_lag")
	LagFromEarlyStart = define("sched_lag_early_start_flag")
	FloatType         = define("sched_float_type")
	OpenEndsCritical  = define("sched_open_critical_flag")
	UseExpectedFinish = define("sched_use_expect_end_flag")
	OutsideLinks      = define("sched_outer_depend_type")
)

// Of a calendar.
var (
	CalendarName  = define("clndr_name")
	BaseCalendar  = define("base_clndr_id")
	IsDefault     = define("default_flag")
	HoursPerDay   = define("day_hr_cnt")
	HoursPerWeek  = define("week_hr_cnt")
	HoursPerMonth = define("month_hr_cnt")
	HoursPerYear  = define("year_hr_cnt")
	WorkingTimes  = define("clndr_data") // XER only
)

// Of a WBS node.
var (
	WBSCode       = define("wbs_short_name")
	WBSName       = define("wbs_name")
	WBSParent     = define("parent_wbs_id")
	Sequence      = define("seq_num")
	IsProjectNode = define("proj_node_flag")
)

// What an activity is given.
var (
	TaskCode             = define("task_code")
	TaskName             = define("task_name")
	TaskType             = define("task_type")
	Status               = define("status_code")
	OriginalDuration     = define("target_drtn_hr_cnt")
	RemainingDuration    = define("remain_drtn_hr_cnt")
	PercentType          = define("complete_pct_type")
	PhysicalPercent      = define("phys_complete_pct")
	ActualStart          = define("act_start_date")
	ActualFinish         = define("act_end_date")
	ExpectedFinish       = define("expect_end_date")
	Suspend              = define("suspend_date")
	Resume               = define("resume_date")
	Constraint           = define("cstr_type")
	ConstraintDate       = define("cstr_date")
	SecondConstraint     = define("cstr_type2")
	SecondConstraintDate = define("cstr_date2")
	ExternalEarlyStart   = define("external_early_start_date")
	ExternalLateFinish   = define("external_late_end_date")
)

// What scheduling finds for an activity.
var (
	Start                = define("start_date")  // P6 XML only
	Finish               = define("finish_date") // P6 XML only
	PlannedStart         = define("target_start_date")
	PlannedFinish        = define("target_end_date")
	EarlyStart           = define("early_start_date")
	EarlyFinish          = define("early_end_date")
	LateStart            = define("late_start_date")
	LateFinish           = define("late_end_date")
	RemainingEarlyStart  = define("restart_date")
	RemainingEarlyFinish = define("reend_date")
	RemainingLateStart   = define("rem_late_start_date")
	RemainingLateFinish  = define("rem_late_end_date")
	TotalFloat           = define("total_float_hr_cnt")
	FreeFloat            = define("free_float_hr_cnt")
	OnLongestPath        = define("driving_path_flag")
)

// Of a link, whose successor is TaskKey.
var (
	Predecessor        = define("pred_task_id")
	PredecessorProject = define("pred_proj_id")
	LinkType           = define("pred_type")
	Lag                = define("lag_hr_cnt")
)

// Of a resource's assignment.
var (
	DrivesDates    = define("rollup_dates_flag")
	RemainingUnits = define("remain_qty")
	RemainingRate  = define("remain_qty_per_hr")
	RemainingLag   = define("relag_drtn_hr_cnt")
)

// Of a currency.
var (
	CurrencyCode  = define("curr_short_name")
	DecimalSymbol = define("decimal_symbol")
)
