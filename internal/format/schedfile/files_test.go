package schedfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// week writes clndr_data for 08:00 to 16:00 on the given days, of which Sunday is 1.
func week(days, exceptions string) string {
	var out strings.Builder
	for _, day := range "1234567" {
		shifts := ""
		if strings.ContainsRune(days, day) {
			shifts = "(0||0(s|08:00|f|16:00)())"
		}
		fmt.Fprintf(&out, "(0||%c()(%s))", day, shifts)
	}
	return "(0||CalendarData()((0||DaysOfWeek()(" + out.String() + "))(0||Exceptions()(" + exceptions + "))))"
}

// xerFile holds A and then B, from Monday 2 March 2026. Each pair of edits replaces some text.
func xerFile(edits ...string) string {
	return strings.NewReplacer(edits...).Replace(strings.ReplaceAll(`ERMHDR¦19.12¦2026-03-01¦Project¦admin¦admin¦db¦Project Management¦USD
%T¦PROJECT
%F¦proj_id¦proj_short_name¦clndr_id¦last_recalc_date¦plan_start_date¦add_date
%R¦1¦JOB¦5¦2026-03-02 08:00¦2026-03-02 08:00¦
%T¦CALENDAR
%F¦clndr_id¦clndr_name¦day_hr_cnt¦base_clndr_id¦clndr_data
%R¦5¦Five days¦8¦¦`+week("23456", "")+`
%R¦7¦Seven days¦8¦¦`+week("1234567", "")+`
%T¦FUTURE
%F¦future_id¦future_text
%R¦1¦kept as it is
%T¦TASK
%F¦task_id¦proj_id¦clndr_id¦task_code¦task_name¦remain_drtn_hr_cnt¦est_wt¦target_start_date¦own_column
%R¦1¦1¦5¦A¦Béton ""coulé"" à l'étage¦40¦¦2026-03-02 08:00¦mine
%R¦2¦1¦7¦B¦Strip¦8¦¦2026-03-13 08:00¦
%T¦TASKPRED
%F¦task_pred_id¦task_id¦pred_task_id¦pred_type¦lag_hr_cnt
%R¦1¦2¦1¦PR_FS¦16
%E
`, "¦", "\t"))
}

// projectFile is MS Project XML on a calendar of 08:00 to 16:00, from Monday 2 March 2026.
func projectFile(calendar, tasks, rest string) string {
	var days strings.Builder
	for day := 2; day <= 6; day++ {
		fmt.Fprintf(&days, `<WeekDay><DayType>%d</DayType><DayWorking>1</DayWorking><WorkingTimes><WorkingTime>
			<FromTime>08:00:00</FromTime><ToTime>16:00:00</ToTime></WorkingTime></WorkingTimes></WeekDay>`, day)
	}
	return `<?xml version="1.0"?><Project xmlns="http://schemas.microsoft.com/project"><StartDate>2026-03-02T08:00:00</StartDate>
		<Future>kept as it is</Future><Calendars><Calendar><UID>1</UID><WeekDays>` + days.String() + `</WeekDays>` + calendar +
		`</Calendar></Calendars><Tasks>` + tasks + `</Tasks>` + rest + `</Project>`
}

func task(uid, level, hours int, more string) string {
	return fmt.Sprintf("<Task><UID>%d</UID><OutlineLevel>%d</OutlineLevel><Duration>PT%dH0M0S</Duration>%s</Task>", uid, level, hours, more)
}

func after(uid, lag, format int) string {
	return fmt.Sprintf("<PredecessorLink><PredecessorUID>%d</PredecessorUID><Type>1</Type><LinkLag>%d</LinkLag><LagFormat>%d</LagFormat></PredecessorLink>", uid, lag, format)
}

// p6File is P6 XML with one activity of 16 hours from Friday 6 March 2026, on
// a seven-day calendar that is defined inside the project.
func p6File() string {
	var days strings.Builder
	for day := range strings.FieldsSeq("Sunday Monday Tuesday Wednesday Thursday Friday Saturday") {
		fmt.Fprintf(&days, `<StandardWorkHours><DayOfWeek>%s</DayOfWeek><WorkTime><Start>08:00:00</Start><Finish>15:59:00</Finish></WorkTime></StandardWorkHours>`, day)
	}
	activity := func(hours int) string {
		return fmt.Sprintf(`<Activity><CalendarObjectId>7</CalendarObjectId><Future>kept as it is</Future><Id>A</Id><ObjectId>%d</ObjectId>
			<PrimaryConstraintDate xsi:nil="true"/><RemainingDuration>%[1]d</RemainingDuration></Activity>`, hours)
	}
	return `<APIBusinessObjects xmlns="http://xmlns.oracle.com/Primavera/P6/V8.3/API/BusinessObjects" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
		<Project><DataDate>2026-03-06T08:00:00</DataDate><Id>JOB</Id><ObjectId>1</ObjectId>
		<Calendar><ObjectId>7</ObjectId><StandardWorkWeek>` + days.String() + `</StandardWorkWeek></Calendar>` + activity(16) + `</Project>
		<BaselineProject><Id>JOB-B1</Id><ObjectId>2</ObjectId>` + activity(8) + `</BaselineProject></APIBusinessObjects>`
}

func compute(tb testing.TB, content string, options Options) (*File, *cpm.Result) {
	tb.Helper()
	file, err := Read("test", []byte(content), options)
	if err != nil {
		tb.Fatal(err)
	}
	r, err := cpm.Compute(file.Schedule)
	if err != nil {
		tb.Fatal(err)
	}
	return file, r
}

// bars writes every activity's dates in one line.
func bars(r *cpm.Result) string {
	var all []string
	for i, d := range r.Dates {
		all = append(all, fmt.Sprintf("%s %s–%s", r.Schedule.Activities[i].Code, d.Start.Format("01-02 15:04"), d.Finish.Format("01-02 15:04")))
	}
	return strings.Join(all, ", ")
}

func wantBars(t *testing.T, content, want string) {
	t.Helper()
	if _, r := compute(t, content, Options{}); !strings.Contains(bars(r), want) {
		t.Errorf("got %s\nwant %s", bars(r), want)
	}
}
