package xer

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A node is one bracket of clndr_data: (0||name(key|value|…)(children)).
type node struct {
	name     string
	fields   []string
	children []node
}

func (n *node) field(key string) string {
	for i := 0; i+1 < len(n.fields); i += 2 {
		if strings.EqualFold(strings.TrimSpace(n.fields[i]), key) {
			return strings.TrimSpace(n.fields[i+1])
		}
	}
	return ""
}

var errCalendarCut = errors.New("its working times are missing or cut short")

const (
	filler   = " \n\r\x7f"
	maxDepth = 10
)

// parseNode reads one node and returns the text after it.
func parseNode(text string, depth int) (n node, rest string, err error) {
	rest, opened := strings.CutPrefix(strings.TrimLeft(text, filler), "(")
	head, rest, named := strings.Cut(rest, "(")
	fields, rest, closed := strings.Cut(rest, ")")
	rest, nested := strings.CutPrefix(strings.TrimLeft(rest, filler), "(")
	if !opened || !named || !closed || !nested || depth > maxDepth {
		return n, "", errCalendarCut
	}
	_, name, _ := strings.Cut(head, "||")
	n = node{name: strings.TrimSpace(name), fields: strings.Split(fields, "|")}
	for {
		if after, done := strings.CutPrefix(strings.TrimLeft(rest, filler), ")"); done {
			if rest, done = strings.CutPrefix(strings.TrimLeft(after, filler), ")"); !done {
				return n, "", errCalendarCut
			}
			return n, rest, nil
		}
		var child node
		if child, rest, err = parseNode(rest, depth+1); err != nil {
			return n, "", err
		}
		n.children = append(n.children, child)
	}
}

// ReadCalendar reads a calendar's working times.
func (d *Document) ReadCalendar(row primavera.Row, into *calendar.Definition) error {
	root, _, err := parseNode(row.Get(column.WorkingTimes), 0)
	if err != nil {
		return err
	}
	return readSections(root.children, into)
}

func readSections(sections []node, into *calendar.Definition) error {
	for _, section := range sections {
		for _, day := range section.children {
			var err error
			switch {
			case strings.EqualFold(day.name, "Exceptions"):
				// Some versions nest the exceptions in the week.
				err = readSections([]node{day}, into)
			case strings.EqualFold(section.name, "DaysOfWeek"):
				if number, _ := strconv.Atoi(day.name); number >= 1 && number <= 7 {
					into.Week[number-1], err = readShifts(day)
				}
			case strings.EqualFold(section.name, "Exceptions"):
				err = readException(day, into)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func readException(day node, into *calendar.Definition) error {
	number, err := strconv.ParseInt(day.field("d"), 10, 32)
	if err != nil {
		return fmt.Errorf("%.20q is not the day of an exception", day.field("d"))
	}
	shifts, err := readShifts(day)
	into.Except(calendar.Day(number), shifts)
	return err
}

func readShifts(day node) ([]calendar.Shift, error) {
	var shifts []calendar.Shift
	for _, shift := range day.children {
		if shift.field("s") == "" && shift.field("f") == "" {
			continue
		}
		from, fromErr := schedkit.Clock(shift.field("s"))
		to, toErr := schedkit.Clock(shift.field("f"))
		if err := errors.Join(fromErr, toErr); err != nil {
			return nil, err
		}
		shifts = append(shifts, calendar.Between(from, to)...)
	}
	return shifts, nil
}

// WriteCalendar writes a calendar's working times.
func (d *Document) WriteCalendar(row primavera.Row, definition *calendar.Definition) {
	var out strings.Builder
	day := func(name int, fields string, shifts []calendar.Shift) {
		fmt.Fprintf(&out, "(0||%d(%s)(", name, fields)
		for i, shift := range shifts {
			fmt.Fprintf(&out, "(0||%d(s|%s|f|%s)())", i, schedkit.FormatClock(shift.From), schedkit.FormatClock(shift.To))
		}
		out.WriteString("))")
	}
	out.WriteString("(0||CalendarData()((0||DaysOfWeek()(")
	for weekday, shifts := range definition.Week {
		day(weekday+1, "", shifts)
	}
	out.WriteString("))(0||VIEW(ShowTotal|Y)())(0||Exceptions()(")
	for i, date := range slices.Sorted(maps.Keys(definition.Exceptions)) {
		day(i, fmt.Sprintf("d|%d", date), definition.Exceptions[date])
	}
	out.WriteString("))))")
	row.Set(column.WorkingTimes, out.String())
}
