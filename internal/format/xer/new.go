package xer

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// layouts gives the columns of the tables that are written.
var layouts = map[string]string{
	"CURRTYPE": `curr_id decimal_digit_cnt curr_symbol decimal_symbol digit_group_symbol pos_curr_fmt_type
		neg_curr_fmt_type curr_type curr_short_name group_digit_cnt base_exch_rate`,
	"OBS": `obs_id parent_obs_id seq_num obs_name`,
	primavera.Projects: `proj_id fy_start_month_num project_flag name_sep_char def_complete_pct_type proj_short_name clndr_id
		task_code_base task_code_step priority_num critical_drtn_hr_cnt last_recalc_date plan_start_date plan_end_date
		scd_end_date def_duration_type task_code_prefix def_qty_type def_rate_type def_task_type critical_path_type export_flag`,
	primavera.Calendars: `clndr_id default_flag clndr_name proj_id base_clndr_id clndr_type day_hr_cnt week_hr_cnt
		month_hr_cnt year_hr_cnt rsrc_private clndr_data`,
	primavera.Settings: `schedoptions_id proj_id sched_outer_depend_type sched_open_critical_flag sched_lag_early_start_flag
		sched_retained_logic sched_float_type sched_calendar_on_relationship_lag sched_use_expect_end_flag sched_progress_override`,
	primavera.WBS: `wbs_id proj_id obs_id seq_num est_wt proj_node_flag sum_data_flag status_code wbs_short_name wbs_name parent_wbs_id`,
	primavera.Tasks: `task_id proj_id wbs_id clndr_id phys_complete_pct rev_fdbk_flag est_wt lock_plan_flag auto_compute_act_flag
		complete_pct_type task_type duration_type status_code task_code task_name total_float_hr_cnt free_float_hr_cnt
		remain_drtn_hr_cnt act_work_qty remain_work_qty target_work_qty target_drtn_hr_cnt target_equip_qty act_equip_qty
		remain_equip_qty cstr_date act_start_date act_end_date late_start_date late_end_date expect_end_date early_start_date
		early_end_date restart_date reend_date target_start_date target_end_date rem_late_start_date rem_late_end_date
		cstr_type priority_type suspend_date resume_date cstr_date2 cstr_type2 driving_path_flag
		external_early_start_date external_late_end_date`,
	primavera.Links: `task_pred_id task_id pred_task_id proj_id pred_proj_id pred_type lag_hr_cnt`,
}

// defaults gives what P6 expects in a new row and a schedule does not say.
var defaults = map[string]string{
	"CURRTYPE": `curr_id=1 decimal_digit_cnt=2 curr_symbol=$ decimal_symbol=. digit_group_symbol=, pos_curr_fmt_type=#1.1
		neg_curr_fmt_type=(#1.1) curr_type=Dollar curr_short_name=USD group_digit_cnt=3 base_exch_rate=1`,
	"OBS": `obs_id=1 seq_num=0 obs_name=Enterprise`,
	primavera.Projects: `fy_start_month_num=1 project_flag=Y name_sep_char=. def_complete_pct_type=CP_Drtn task_code_base=1000
		task_code_step=10 priority_num=10 def_duration_type=DT_FixedDUR2 task_code_prefix=A def_qty_type=QT_Hour
		def_rate_type=COST_PER_QTY def_task_type=TT_Task export_flag=Y`,
	primavera.Calendars: `default_flag=N clndr_type=CA_Project rsrc_private=N`,
	primavera.WBS:       `obs_id=1 est_wt=1 proj_node_flag=N sum_data_flag=N status_code=WS_Open`,
	primavera.Tasks: `rev_fdbk_flag=N est_wt=1 lock_plan_flag=N auto_compute_act_flag=N duration_type=DT_FixedDUR2 act_work_qty=0
		remain_work_qty=0 target_work_qty=0 target_equip_qty=0 act_equip_qty=0 remain_equip_qty=0 priority_type=PT_Normal`,
}

// New returns a file without projects, exported on the given date.
func New(exported calendar.Time) *Document {
	d := &Document{header: "ERMHDR\t19.12\t" + exported.Format("2006-01-02") + "\tProject\tholdpoint\tHoldpoint\tdbxDatabaseNoName\tProject Management\tUSD"}
	d.Add("CURRTYPE", "")
	d.Add("OBS", "")
	// P6 imports tables in the order in which they depend on each other.
	for _, name := range []string{primavera.Projects, primavera.Calendars, primavera.Settings, primavera.WBS, primavera.Tasks, primavera.Links} {
		d.laidOut(name)
	}
	return d
}

func isLaidOut(table, name string) bool {
	for field := range strings.FieldsSeq(layouts[table]) {
		if field == name {
			return true
		}
	}
	return false
}

func (d *Document) laidOut(name string) *table {
	t := d.table(name)
	if t.columns != nil {
		return t
	}
	for field := range strings.FieldsSeq(layouts[name]) {
		t.addColumn(field)
	}
	if tasks := slices.Index(d.tables, d.find(primavera.Tasks)); name == primavera.Calendars && tasks >= 0 {
		d.tables = slices.Insert(slices.DeleteFunc(d.tables, func(other *table) bool { return other == t }), tasks, t)
	}
	return t
}

// Add appends a row to a table.
func (d *Document) Add(name, project string) primavera.Row {
	t := d.laidOut(name)
	cells := make([]string, len(t.columns))
	for setting := range strings.FieldsSeq(defaults[name]) {
		field, value, _ := strings.Cut(setting, "=")
		if cell := slices.IndexFunc(t.columns, func(other string) bool { return strings.EqualFold(other, field) }); cell >= 0 {
			cells[cell] = value
		}
	}
	r := &row{table: t, text: strings.Join(cells, "\t")}
	t.rows = append(t.split(), r)
	r.Set(column.ProjectKey, project)
	return r
}

// AddProject makes a project and the WBS node that holds its name.
func (d *Document) AddProject(key, code, name string) (project primavera.Row, root string) {
	project = d.Add(primavera.Projects, key)
	project.Set(column.ProjectCode, code)
	node := d.Add(primavera.WBS, key)
	node.Set(column.WBSKey, key)
	node.Set(column.Sequence, "0")
	node.Set(column.IsProjectNode, "Y")
	node.Set(column.WBSCode, code)
	node.Set(column.WBSName, name)
	return project, key
}
