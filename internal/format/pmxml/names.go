package pmxml

import (
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// A kind is one sort of record: its element, and the element of each XER column.
type kind struct {
	element string
	fields  map[column.ID]string
}

var kinds = map[string]kind{
	primavera.Projects: {"Project", map[column.ID]string{
		column.ProjectKey:       "ObjectId",
		column.ProjectCode:      "Id",
		column.ProjectName:      "Name",
		column.BaselineOf:       "OriginalProjectObjectId",
		column.CalendarKey:      "ActivityDefaultCalendarObjectId",
		column.DataDate:         "DataDate",
		column.ProjectStart:     "PlannedStartDate",
		column.MustFinish:       "MustFinishByDate",
		column.ScheduledFinish:  "ScheduledFinishDate",
		column.CurrentBaseline:  "CurrentBaselineProjectObjectId",
		column.CriticalPathType: "CriticalActivityPathType",
		column.CriticalFloat:    "CriticalActivityFloatLimit",
	}},
	primavera.Calendars: {"Calendar", map[column.ID]string{
		column.CalendarKey:   "ObjectId",
		column.CalendarName:  "Name",
		column.ProjectKey:    "ProjectObjectId",
		column.BaseCalendar:  "BaseCalendarObjectId",
		column.IsDefault:     "IsDefault",
		column.HoursPerDay:   "HoursPerDay",
		column.HoursPerWeek:  "HoursPerWeek",
		column.HoursPerMonth: "HoursPerMonth",
		column.HoursPerYear:  "HoursPerYear",
	}},
	primavera.Settings: {"ScheduleOptions", map[column.ID]string{
		column.ProjectKey:        "ProjectObjectId",
		column.FloatType:         "ComputeTotalFloatType",
		column.LagCalendar:       "RelationshipLagCalendar",
		column.OutsideLinks:      "IgnoreOtherProjectRelationships",
		column.OpenEndsCritical:  "MakeOpenEndedActivitiesCritical",
		column.UseExpectedFinish: "UseExpectedFinishDates",
		column.LagFromEarlyStart: "StartToStartLagCalculationType",
		column.RetainedLogic:     "OutOfSequenceScheduleType",
		column.ProgressOverride:  "OutOfSequenceScheduleType",
	}},
	primavera.WBS: {"WBS", map[column.ID]string{
		column.WBSKey:     "ObjectId",
		column.ProjectKey: "ProjectObjectId",
		column.WBSParent:  "ParentObjectId",
		column.WBSCode:    "Code",
		column.WBSName:    "Name",
		column.Sequence:   "SequenceNumber",
	}},
	primavera.Tasks: {"Activity", map[column.ID]string{
		column.TaskKey:              "ObjectId",
		column.ProjectKey:           "ProjectObjectId",
		column.WBSKey:               "WBSObjectId",
		column.CalendarKey:          "CalendarObjectId",
		column.TaskCode:             "Id",
		column.TaskName:             "Name",
		column.TaskType:             "Type",
		column.Status:               "Status",
		column.PercentType:          "PercentCompleteType",
		column.PhysicalPercent:      "PhysicalPercentComplete",
		column.OriginalDuration:     "PlannedDuration",
		column.RemainingDuration:    "RemainingDuration",
		column.ActualStart:          "ActualStartDate",
		column.ActualFinish:         "ActualFinishDate",
		column.ExpectedFinish:       "ExpectedFinishDate",
		column.Suspend:              "SuspendDate",
		column.Resume:               "ResumeDate",
		column.Constraint:           "PrimaryConstraintType",
		column.ConstraintDate:       "PrimaryConstraintDate",
		column.SecondConstraint:     "SecondaryConstraintType",
		column.SecondConstraintDate: "SecondaryConstraintDate",
		column.ExternalEarlyStart:   "ExternalEarlyStartDate",
		column.ExternalLateFinish:   "ExternalLateFinishDate",
		column.Start:                "StartDate",
		column.Finish:               "FinishDate",
		column.PlannedStart:         "PlannedStartDate",
		column.PlannedFinish:        "PlannedFinishDate",
		column.RemainingEarlyStart:  "RemainingEarlyStartDate",
		column.RemainingEarlyFinish: "RemainingEarlyFinishDate",
		column.RemainingLateStart:   "RemainingLateStartDate",
		column.RemainingLateFinish:  "RemainingLateFinishDate",
		column.EarlyStart:           "EarlyStartDate",
		column.EarlyFinish:          "EarlyFinishDate",
		column.LateStart:            "LateStartDate",
		column.LateFinish:           "LateFinishDate",
		column.TotalFloat:           "TotalFloat",
		column.FreeFloat:            "FreeFloat",
	}},
	primavera.Links: {"Relationship", map[column.ID]string{
		column.LinkKey:            "ObjectId",
		column.TaskKey:            "SuccessorActivityObjectId",
		column.Predecessor:        "PredecessorActivityObjectId",
		column.ProjectKey:         "SuccessorProjectObjectId",
		column.PredecessorProject: "PredecessorProjectObjectId",
		column.LinkType:           "Type",
		column.Lag:                "Lag",
	}},
	primavera.Resources: {"Resource", map[column.ID]string{
		column.ResourceKey: "ObjectId",
		column.CalendarKey: "CalendarObjectId",
	}},
	primavera.Assignments: {"ResourceAssignment", map[column.ID]string{
		column.TaskKey:        "ActivityObjectId",
		column.ResourceKey:    "ResourceObjectId",
		column.DrivesDates:    "DrivingActivityDatesFlag",
		column.RemainingUnits: "RemainingUnits",
		column.RemainingRate:  "RemainingUnitsPerTime",
		column.RemainingLag:   "RemainingLag",
	}},
	primavera.Expenses: {"ActivityExpense", map[column.ID]string{column.TaskKey: "ActivityObjectId"}},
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

var words = map[column.ID][]word{
	column.TaskType: {
		{"TT_Task", "Task Dependent"}, {"TT_Rsrc", "Resource Dependent"}, {"TT_Mile", "Start Milestone"},
		{"TT_FinMile", "Finish Milestone"}, {"TT_LOE", "Level of Effort"}, {"TT_WBS", "WBS Summary"},
	},
	column.Status:           {{"TK_NotStart", "Not Started"}, {"TK_Active", "In Progress"}, {"TK_Complete", "Completed"}},
	column.LinkType:         {{"PR_FS", "Finish to Start"}, {"PR_SS", "Start to Start"}, {"PR_FF", "Finish to Finish"}, {"PR_SF", "Start to Finish"}},
	column.PercentType:      {{"CP_Phys", "Physical"}},
	column.CriticalPathType: {{"CT_TotFloat", "Critical Float"}, {"CT_DrivPath", "Longest Path"}},
	column.Constraint:       constraintWords,
	column.SecondConstraint: constraintWords,
	column.FloatType: {
		{"FT_FF", "Finish Float = Late Finish - Early Finish"}, {"FT_SS", "Start Float = Late Start - Early Start"},
		{"FT_Min", "Smallest of Start Float and Finish Float"},
	},
	column.LagCalendar: {
		{"rcal_Predecessor", "Predecessor Activity Calendar"}, {"rcal_Successor", "Successor Activity Calendar"},
		{"rcal_24Hour", "24 Hour Calendar"}, {"rcal_ProjDefault", "Project Default Calendar"},
	},
	column.OutsideLinks: {{"SD_Both", "0"}, {"SD_None", "1"}, {"SD_None", "true"}},
	// One element stands for two flags. Retained logic is set first, and an
	// override then replaces it.
	column.RetainedLogic:     {{"Y", "Retained Logic"}, {"N", "Actual Dates"}},
	column.ProgressOverride:  {{"Y", "Progress Override"}},
	column.OpenEndsCritical:  flagWords,
	column.UseExpectedFinish: flagWords,
	column.LagFromEarlyStart: flagWords,
}

// derived lists the elements that P6 works out on import. They are kept up to date, but not added.
var derived = []string{"EarlyStartDate", "EarlyFinishDate", "LateStartDate", "LateFinishDate", "TotalFloat", "FreeFloat"}

// recordOrder is the schema's order for the records that are added to a project.
var recordOrder = []string{"Calendar", "WBS", "Activity", "ResourceAssignment", "ActivityExpense", "Relationship", "ScheduleOptions"}
