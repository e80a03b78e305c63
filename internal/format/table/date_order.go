package table

import (
	"fmt"
	"slices"
	"strings"
)

// settleDates gives each date column one order. The evidence is, in turn: the
// option, the column's own values, the table's other date columns, and the
// custom that dates with dots put the day first.
func (t *Table) settleDates(given DateOrder) error {
	all := []DateOrder{DayFirst, MonthFirst, YearFirst}
	if given != "" && !slices.Contains(all, given) {
		return &Error{
			File:    t.File,
			Option:  "date_order",
			Problem: fmt.Sprintf("the date order %q is none of dmy, mdy and ymd", given),
		}
	}
	columns := t.columnsOf(Date)
	if given != "" {
		for _, column := range columns {
			column.order = given
		}
		return nil
	}
	possible := make([][]DateOrder, len(columns))
	shared := all
	for i, column := range columns {
		var err error
		if possible[i], err = t.ordersThatFit(column, all); err != nil {
			return err
		}
		shared = intersect(shared, possible[i])
	}
	for i, column := range columns {
		if len(shared) > 0 {
			possible[i] = shared
		}
		if err := t.chooseOrder(column, possible[i]); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) ordersThatFit(column *boundColumn, orders []DateOrder) ([]DateOrder, error) {
	var witness Row // the last row that ruled an order out
	for _, row := range t.Rows {
		written, ok := scanDate(row.value(column), false)
		if !ok || written.settled || len(written.orders()) == 0 {
			continue
		}
		left := intersect(orders, written.orders())
		if len(left) == 0 {
			return nil, row.fault(column.Key, "date_order", fmt.Sprintf(
				"%q and %q on line %d put the day and month in different orders; write the dates as 2027-03-25",
				row.Text(column.Key), witness.Text(column.Key), witness.Line))
		}
		if len(left) < len(orders) {
			orders, witness = left, row
		}
	}
	return orders, nil
}

func (t *Table) chooseOrder(column *boundColumn, orders []DateOrder) error {
	column.order = orders[0]
	for i := 0; len(orders) > 1 && i < len(t.Rows); i++ {
		row := t.Rows[i]
		written, ok := scanDate(row.value(column), false)
		if !ok || written.settled {
			continue
		}
		readings := written.readings(orders)
		if len(readings) < 2 {
			continue
		}
		if written.separator == '.' && column.order == DayFirst {
			t.Notes = append(t.Notes, fmt.Sprintf("In %q, %s was read as %s.", t.Header(column.Key), row.Text(column.Key), readings[0]))
			return nil
		}
		return row.fault(column.Key, "date_order", fmt.Sprintf(
			"%q could be %s, and no other date in the file settles it; give the date order (dmy or mdy), or write dates as 2027-03-25",
			row.Text(column.Key), strings.Join(readings, " or ")))
	}
	return nil
}

func intersect(a, b []DateOrder) []DateOrder {
	return slices.DeleteFunc(slices.Clone(a), func(order DateOrder) bool { return !slices.Contains(b, order) })
}
