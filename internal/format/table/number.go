package table

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"
)

// DecimalMark says what parts a number's whole from its fraction.
type DecimalMark string

// The marks. The other one may group thousands, as may spaces and apostrophes.
const (
	Point DecimalMark = "point"
	Comma DecimalMark = "comma"
)

// Decimal reads a number exactly. The column must be of kind [Number]. It takes
// grouped thousands, a currency sign, and a minus written before, after or as
// brackets. "45%" is 45. Any other unit is an error: see [Row.Quantity].
func (r Row) Decimal(key string) (decimal.Decimal, error) {
	number, unit, err := r.Quantity(key)
	if err == nil && unit != "" && unit != "%" && !isCurrency(unit) && !strings.EqualFold(unit, r.table.Unit(key)) {
		return decimal.Zero, r.unreadable(key, "is not a plain number; leave out the unit")
	}
	return number, err
}

// Int reads a whole number; "3.0" is one.
func (r Row) Int(key string) (int, error) {
	number, err := r.Decimal(key)
	if err != nil {
		return 0, err
	}
	if !number.IsInteger() || number.Abs().GreaterThan(decimal.NewFromInt(math.MaxInt32)) {
		return 0, r.unreadable(key, "is not a whole number of a usable size")
	}
	return int(number.IntPart()), nil
}

// Quantity reads a number and the unit or currency written with it in the cell,
// if any. See also [Table.Unit].
func (r Row) Quantity(key string) (number decimal.Decimal, unit string, err error) {
	column := r.table.columns[key]
	value := r.value(column)
	if value == "" {
		return decimal.Zero, "", nil
	}
	if stored, ok := r.storedNumber(value); ok {
		if shown := r.Text(key); strings.HasSuffix(shown, "%") {
			return stored.Shift(2), "%", nil
		}
		if written, _ := scanNumber(value); column.mark == Comma && value == r.Text(key) {
			if grouped, valid := written.resolve(Comma); valid && !grouped.Equal(stored) {
				return decimal.Zero, "", r.unreadable(key, fmt.Sprintf("could be %s or %s, as the column holds text with decimal commas; store the column as numbers", stored, grouped))
			}
		}
		return stored, "", nil
	}
	if written, ok := scanNumber(value); ok {
		if number, ok = written.resolve(cmp.Or(column.mark, Point)); ok {
			return number, written.unit, nil
		}
	}
	return decimal.Zero, "", r.unreadable(key, fmt.Sprintf("is not a number with a decimal %s", cmp.Or(column.mark, Point)))
}

// storedNumber reads a workbook's own number, to the 15 digits that a
// spreadsheet shows: past them lies only the noise of binary fractions.
func (r Row) storedNumber(value string) (decimal.Decimal, bool) {
	if !r.table.book.IsWorkbook() || strings.Trim(value, "0123456789.eE+-") != "" {
		return decimal.Zero, false
	}
	if strings.HasSuffix(value, "0") && strings.IndexByte(value, '.') == len(value)-4 && len(value) > 4 {
		return decimal.Zero, false // a spreadsheet stores no "12.000": this was typed as text
	}
	float, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return decimal.Zero, false
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(float, 'g', 15, 64), 64)
	if math.IsInf(rounded, 0) {
		return decimal.Zero, false
	}
	return decimal.NewFromFloat(rounded), true
}

// A writtenNumber is a number's digits and marks, before the marks are understood.
type writtenNumber struct {
	digits   string
	exponent int
	negative bool
	unit     string
}

func scanNumber(s string) (written writtenNumber, ok bool) {
	first, last := strings.IndexAny(s, "0123456789"), strings.LastIndexAny(s, "0123456789")
	if first < 0 || len(s) > 60 {
		return written, false
	}
	if first > 0 && strings.ContainsRune(".,", rune(s[first-1])) {
		first--
	}
	end := first + len(s[first:]) - len(strings.TrimLeft(s[first:], "0123456789.,'’ "))
	before, after := s[:first], s[end:]
	if end <= last && strings.ContainsRune("eE", rune(s[end])) {
		if exponent, err := strconv.ParseInt(s[end+1:last+1], 10, 8); err == nil {
			written.exponent, after = int(exponent), s[last+1:]
		}
	}
	written.digits = strings.TrimRight(s[first:end], " ")
	signs := strings.Count(before, "-")
	if strings.HasSuffix(after, "-") {
		signs++
	}
	if strings.Contains(before, "(") && strings.Contains(after, ")") {
		signs++
	}
	written.negative = signs == 1
	before, after = strings.Trim(before, "+-() "), strings.Trim(strings.TrimSuffix(after, "-"), ") ")
	written.unit = cmp.Or(after, before)
	startsUnit := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsSymbol(r) && r != '+' || r == '%' || r == '"'
	}
	return written, signs <= 1 && (before == "" || isCurrency(before)) && (after == "" || strings.IndexFunc(after, startsUnit) == 0)
}

func isCurrency(s string) bool {
	if bare := strings.TrimFunc(s, func(r rune) bool { return unicode.Is(unicode.Sc, r) }); bare != s {
		return len(bare) <= 2 && strings.ToUpper(bare) == bare // $, US$
	}
	const codes = " USD EUR GBP CAD AUD NZD CHF SEK NOK DKK PLN CZK JPY CNY INR AED SAR SGD HKD ZAR MXN BRL "
	return len(s) == 3 && strings.Contains(codes, " "+s+" ")
}

// resolve reads the digits under one mark; valid is false if the thousands are
// then badly grouped, as in "1,5" with a decimal point.
func (w writtenNumber) resolve(mark DecimalMark) (number decimal.Decimal, valid bool) {
	point := "."
	if mark == Comma {
		point = ","
	}
	whole, fraction, _ := strings.Cut(w.digits, point)
	if strings.Trim(fraction, "0123456789") != "" {
		return number, false
	}
	groups := strings.FieldsFunc(whole, func(r rune) bool { return !unicode.IsDigit(r) })
	if joined := strings.Join(groups, ""); joined != whole {
		if !wellGrouped(groups) {
			return number, false
		}
		whole = joined
	}
	number, err := decimal.NewFromString("0" + whole + strings.TrimSuffix("."+fraction, "."))
	if w.negative {
		number = number.Neg()
	}
	return number.Shift(int32(w.exponent)), err == nil //nolint:gosec // the exponent was read as 8 bits
}

// wellGrouped takes 1,234,567 and India's 12,34,567.
func wellGrouped(groups []string) bool {
	if len(groups) < 2 || len(groups[0]) > 3 || groups[0][0] == '0' || len(groups[len(groups)-1]) != 3 {
		return false
	}
	for _, group := range groups[1:] {
		if len(group) != 2 && len(group) != 3 {
			return false
		}
	}
	return true
}
