package pmxml

import "github.com/holdpoint/holdpoint/internal/format/primavera"

// A kind is one sort of record: its element, and the element of each XER column.
type kind struct {
	element string
	fields  map[string]string
}

var kinds = map[string]kind{
	primavera.Projects: {"Project", map[string]string{
		"proj_id": "ObjectId", "proj_short_name": "Id", "proj_name": "Name", "orig_proj_id": "OriginalProjectObjectId",
		"clndr_id": "ActivityDefaultCalendarObjectId", "last_recalc_date": "DataDate", "plan_start_date": "PlannedStartDate",
		"plan_end_date": "MustFinishByDate", "scd_end_date": "ScheduledFinishDate",
		"sum_base_proj_id":   "CurrentBaselineProjectObjectId",
		"critical_path_type": "CriticalActivityPathType", "critical_drtn_hr_cnt": "CriticalActivityFloatLimit",
	}},
	primavera.Calendars: {"Calendar", map[string]string{
		"clndr_id": "ObjectId", "clndr_name": "Name", "proj_id": "ProjectObjectId", "base_clndr_id": "BaseCalendarObjectId",
		"default_flag": "IsDefault", "day_hr_cnt": "HoursPerDay", "week_hr_cnt": "HoursPerWeek",
		"month_hr_cnt": "HoursPerMonth", "year_hr_cnt": "HoursPerYear",
	}},
	primavera.Settings: {"ScheduleOptions", map[string]string{
		"proj_id": "ProjectObjectId", "sched_float_type": "ComputeTotalFloatType",
		"sched_calendar_on_relationship_lag": "RelationshipLagCalendar", "sched_outer_depend_type": "IgnoreOtherProjectRelationships",
		"sched_open_critical_flag": "MakeOpenEndedActivitiesCritical", "sched_use_expect_end_flag": "UseExpectedFinishDates",
		"sched_lag_early_start_flag": "StartToStartLagCalculationType",
		"sched_retained_logic":       "OutOfSequenceScheduleType", "sched_progress_override": "OutOfSequenceScheduleType",
	}},
	primavera.WBS: {"WBS", map[string]string{
		"wbs_id": "ObjectId", "proj_id": "ProjectObjectId", "parent_wbs_id": "ParentObjectId",
		"wbs_short_name": "Code", "wbs_name": "Name", "seq_num": "SequenceNumber",
	}},
	primavera.Tasks: {"Activity", map[string]string{
		"task_id": "ObjectId", "proj_id": "ProjectObjectId", "wbs_id": "WBSObjectId", "clndr_id": "CalendarObjectId",
		"task_code": "Id", "task_name": "Name", "task_type": "Type", "status_code": "Status",
		"complete_pct_type": "PercentCompleteType", "phys_complete_pct": "PhysicalPercentComplete",
		"target_drtn_hr_cnt": "PlannedDuration", "remain_drtn_hr_cnt": "RemainingDuration",
		"act_start_date": "ActualStartDate", "act_end_date": "ActualFinishDate", "expect_end_date": "ExpectedFinishDate",
		"suspend_date": "SuspendDate", "resume_date": "ResumeDate",
		"cstr_type": "PrimaryConstraintType", "cstr_date": "PrimaryConstraintDate",
		"cstr_type2": "SecondaryConstraintType", "cstr_date2": "SecondaryConstraintDate",
		"external_early_start_date": "ExternalEarlyStartDate", "external_late_end_date": "ExternalLateFinishDate",
		"start_date": "StartDate", "finish_date": "FinishDate",
		"target_start_date": "PlannedStartDate", "target_end_date": "PlannedFinishDate",
		"restart_date": "RemainingEarlyStartDate", "reend_date": "RemainingEarlyFinishDate",
		"rem_late_start_date": "RemainingLateStartDate", "rem_late_end_date": "RemainingLateFinishDate",
		"early_start_date": "EarlyStartDate", "early_end_date": "EarlyFinishDate",
		"late_start_date": "LateStartDate", "late_end_date": "LateFinishDate",
		"total_float_hr_cnt": "TotalFloat", "free_float_hr_cnt": "FreeFloat",
	}},
	primavera.Links: {"Relationship", map[string]string{
		"task_pred_id": "ObjectId", "task_id": "SuccessorActivityObjectId", "pred_task_id": "PredecessorActivityObjectId",
		"proj_id": "SuccessorProjectObjectId", "pred_proj_id": "PredecessorProjectObjectId", "pred_type": "Type", "lag_hr_cnt": "Lag",
	}},
	primavera.Resources: {"Resource", map[string]string{"rsrc_id": "ObjectId", "clndr_id": "CalendarObjectId"}},
	primavera.Assignments: {"ResourceAssignment", map[string]string{
		"task_id": "ActivityObjectId", "rsrc_id": "ResourceObjectId", "rollup_dates_flag": "DrivingActivityDatesFlag",
		"remain_qty": "RemainingUnits", "remain_qty_per_hr": "RemainingUnitsPerTime", "relag_drtn_hr_cnt": "RemainingLag",
	}},
	primavera.Expenses: {"ActivityExpense", map[string]string{"task_id": "ActivityObjectId"}},
}

// A word is an XER code and its spelling in P6 XML. Where a code has several,
// the first is written.
type word struct{ code, text string }

var constraintWords = []word{
	{"CS_MSOA", "Start On or After"}, {"CS_MEOA", "Finish On or After"},
	{"CS_MSOB", "Start On or Before"}, {"CS_MEOB", "Finish On or Before"},
	{"CS_MSO", "Start On"}, {"CS_MEO", "Finish On"},
	{"CS_MANDSTART", "Mandatory Start"}, {"CS_MANDFIN", "Mandatory Finish"}, {"CS_ALAP", "As Late As Possible"},
}

var flagWords = []word{{"Y", "1"}, {"N", "0"}}

var words = map[string][]word{
	"task_type": {
		{"TT_Task", "Task Dependent"}, {"TT_Rsrc", "Resource Dependent"}, {"TT_Mile", "Start Milestone"},
		{"TT_FinMile", "Finish Milestone"}, {"TT_LOE", "Level of Effort"}, {"TT_WBS", "WBS Summary"},
	},
	"status_code":        {{"TK_NotStart", "Not Started"}, {"TK_Active", "In Progress"}, {"TK_Complete", "Completed"}},
	"pred_type":          {{"PR_FS", "Finish to Start"}, {"PR_SS", "Start to Start"}, {"PR_FF", "Finish to Finish"}, {"PR_SF", "Start to Finish"}},
	"complete_pct_type":  {{"CP_Phys", "Physical"}},
	"critical_path_type": {{"CT_TotFloat", "Critical Float"}, {"CT_DrivPath", "Longest Path"}},
	"cstr_type":          constraintWords,
	"cstr_type2":         constraintWords,
	"sched_float_type": {
		{"FT_FF", "Finish Float = Late Finish - Early Finish"}, {"FT_SS", "Start Float = Late Start - Early Start"},
		{"FT_Min", "Smallest of Start Float and Finish Float"},
	},
	"sched_calendar_on_relationship_lag": {
		{"rcal_Predecessor", "Predecessor Activity Calendar"}, {"rcal_Successor", "Successor Activity Calendar"},
		{"rcal_24Hour", "24 Hour Calendar"}, {"rcal_ProjDefault", "Project Default Calendar"},
	},
	"sched_outer_depend_type": {{"SD_Both", "0"}, {"SD_None", "1"}, {"SD_None", "true"}},
	// One element stands for two flags. Retained logic is set first, and an
	// override then replaces it.
	"sched_retained_logic":       {{"Y", "Retained Logic"}, {"N", "Actual Dates"}},
	"sched_progress_override":    {{"Y", "Progress Override"}},
	"sched_open_critical_flag":   flagWords,
	"sched_use_expect_end_flag":  flagWords,
	"sched_lag_early_start_flag": flagWords,
}

// derived lists the elements that P6 works out on import. They are kept up to date, but not added.
var derived = []string{"EarlyStartDate", "EarlyFinishDate", "LateStartDate", "LateFinishDate", "TotalFloat", "FreeFloat"}

// recordOrder is the schema's order for the records that are added to a project.
var recordOrder = []string{"Calendar", "WBS", "Activity", "ResourceAssignment", "ActivityExpense", "Relationship", "ScheduleOptions"}
