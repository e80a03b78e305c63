package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"
)

var deliveries = []Column{
	{Key: "item", Aliases: []string{"Material"}, Required: true},
	{Key: "quantity", Aliases: []string{"Qty"}, Kind: Number},
	{Key: "due", Aliases: []string{"Promised Date"}, Kind: Date},
}

// summarise reads a file of deliveries into one comparable line.
func summarise(data []byte, options Options) (string, error) {
	t, err := Read("log.csv", data, deliveries, options)
	if err != nil {
		return "", err
	}
	var rows []string
	for _, row := range t.Rows {
		quantity, err := row.Decimal("quantity")
		if err != nil {
			return "", err
		}
		due, err := row.Date("due")
		if err != nil {
			return "", err
		}
		rows = append(rows, fmt.Sprintf("%s|%s|%s", row.Text("item"), quantity, spell(due)))
	}
	return strings.Join(rows, " / "), nil
}

const wanted = `24" duct|1200.5|2027-03-04 / Béton|3|2027-03-25`

func TestFilesAsPeopleSaveThemReadAlike(t *testing.T) {
	for name, file := range map[string]string{
		"clean":               "Item,Quantity,Due\n\"24\"\" duct\",1200.5,2027-03-04\nBéton,3,2027-03-25\n",
		"German Excel":        "MATERIAL;Qty;Due\r\n24\" duct;1.200,50;04.03.2027\r\nB\xe9ton;3;25.03.2027\r\n",
		"American, titled":    "Delivery log, March\n\nPromised_Date,item,Qty (ea)\n3/4/27,24\" duct,\"$1,200.50\"\n,,\n3/25/27,Béton,3\n,Total,\"1,203.50\"\n",
		"tabs and serials":    "\uFEFFitem\tqty\tdue\r24\" duct\t1 200,5\t46450\rBe\u0301ton \t３\t46471",
		"separator line":      "sep=|\nitem|qty|due\n24\" duct|1'200.5|04-Mar-27 A\n---|---|---\nBéton|3.0|Thu, March 25th, 2027\n",
		"two header rows":     "item,quantity,due\nMaterial,Qty,Promised Date\n24\" duct,1.2005E+3,20270304\n# late\nitem,quantity,due\nBéton,3,2027/3/25\n",
		"spaces and trailers": "item, qty, due,\n24\" duct, \"1,200.5\", 4 March 2027,\nBéton, 3, 25. März 2027,\n",
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := summarise([]byte(file), Options{}); got != wanted {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
}

func TestFaultsNameTheirCauseAndPlace(t *testing.T) {
	for name, tc := range map[string]struct{ file, want string }{
		"either order":     {"item,due\nA,03/04/2027\n", `line 2, column "due": "03/04/2027" could be 3 April 2027 or 4 March 2027`},
		"year first too":   {"item,due\nA,27-03-04\n", "could be 27 March 2004 or 4 March 2027"},
		"mixed orders":     {"item,due\nA,13/04/2027\nB,04/13/2027\n", "line 3, column \"due\": \"04/13/2027\" and \"13/04/2027\" on line 2"},
		"no such day":      {"item,due\n\"two\nlines\",2027-03-01\nA,2027-04-31\n", `line 4, column "due": "2027-04-31" is not a date`},
		"either mark":      {"item;qty\nA;1.234\n", "could be 1.234 or 1234"},
		"mixed marks":      {"item;qty\nA;1.5\nB;2,5\n", "use one mark"},
		"a range":          {"item,qty\nA,3-4\n", "is not a number"},
		"a unit":           {"item,qty\nA,3 kg\n", "leave out the unit"},
		"unquoted comma":   {"item,qty\nA,1\nBolts, M12,4\n", "line 3: the row has 3 cells and the header 2"},
		"unclosed quote":   {"item,qty\n\"A,1\nB,2\n", "line 2: a quoted cell is never closed"},
		"closed by chance": {"item,qty\n\"A,1\n\"B\",2\n", "line 2: a quoted cell is never closed"},
		"missing column":   {"thing,qty\nA,1\n", `no column holds "item"; the headers are "thing", "qty"`},
		"twin columns":     {"item,qty,Qty\nA,1,2\n", `two columns are headed "qty"`},
		"empty":            {"\n \n", "the file is empty"},
		"old workbook":     {"\xD0\xCF\x11\xE0", "save it as .xlsx"},
		"broken workbook":  {"PK\x03\x04", "not a readable .xlsx"},
		"too wide":         {strings.Repeat("a,", MaxColumns+1), "limit of 1000 columns"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := summarise([]byte(tc.file), Options{})
			if err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got %q, %v; want an error with %q", got, err, tc.want)
			}
		})
	}
}

func TestOptionsSettleWhatTheFileLeavesOpen(t *testing.T) {
	file := []byte("Thing;Count;When\nA;1.234;03/04/2027\n")
	book, err := Open("log.csv", file, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if preview := book.Preview(deliveries, Options{}); preview.Option != "mapping" || len(preview.Unused) != 3 {
		t.Errorf("preview = %+v", preview)
	}
	options := Options{Mapping: map[string]string{"item": "thing", "quantity": "Count", "due": "When"}, DateOrder: DayFirst, DecimalMark: Comma}
	if got, err := summarise(file, options); got != "A|1234|2027-04-03" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSkippedRowsAreListed(t *testing.T) {
	got, err := Read("", []byte("Log\nitem,qty\n,(kg)\nA,1\n\nTotal,1\n"), deliveries, Options{})
	if err != nil {
		t.Fatal(err)
	}
	want := []Skip{{1, "above the header", "Log"}, {3, "a row of units", "(kg)"}, {6, "a total", "Total | 1"}}
	if !slices.Equal(got.Skipped, want) || got.Unit("quantity") != "kg" {
		t.Errorf("skipped %v, unit %q", got.Skipped, got.Unit("quantity"))
	}
}

func TestTimes(t *testing.T) {
	chicago := time.FixedZone("", -6*3600)
	for written, want := range map[string]string{
		"2027-03-04T02:30:00Z":       "2027-03-03 20:30",
		"2027-03-04 08:00:00.5+0530": "2027-03-03 20:30",
		"25/3/2027 1:05 PM":          "2027-03-25 13:05",
		"4 Oct 2027 12:00 am":        "2027-10-04",
		"46450.75":                   "2027-03-04 18:00",
	} {
		if got, err := ParseDate(written, "", chicago); spell(got) != want {
			t.Errorf("%s = %s, %v; want %s", written, spell(got), err, want)
		}
	}
	clocks, err := Read("", []byte("at\n19:30\n7.30 pm\n19h30\n1930\n0.8125\n2027-03-04 19:30\n"), []Column{{Key: "at", Kind: Clock}}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range clocks.Rows {
		if got, err := row.Clock("at"); got != 19*time.Hour+30*time.Minute {
			t.Errorf("%s = %v, %v", row.Text("at"), got, err)
		}
	}
}

func TestWorkbookWithCoverSheetMergesAndOldEpoch(t *testing.T) {
	file := excelize.NewFile()
	_, err := file.NewSheet("Log")
	err = errors.Join(err,
		file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(true)}),
		file.SetCellStr("Sheet1", "A1", "Cover"),
		file.SetSheetRow("Log", "B3", &[]any{"Material", "Qty", "Due"}),
		file.SetSheetRow("Log", "B4", &[]any{"Rebar", 1.234, 46450 - 1462}),
		file.SetSheetRow("Log", "C5", &[]any{0.30000000000000004, "25/03/2027"}),
		file.MergeCell("Log", "B4", "B5"))
	var data bytes.Buffer
	if err := errors.Join(err, file.Write(&data)); err != nil {
		t.Fatal(err)
	}
	if got, err := summarise(data.Bytes(), Options{}); got != "Rebar|1.234|2027-03-04 / Rebar|0.3|2027-03-25" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNumbersTypedAsTextInAWorkbook(t *testing.T) {
	for typed, want := range map[string]string{"12.000": "A|2.5| / B|12000|", "1.234": ""} {
		var data bytes.Buffer
		if err := WriteXLSX(&data, Export{Headers: []string{"Item", "Qty"}, Rows: [][]any{{"A", "2,5"}, {"B", typed}}}); err != nil {
			t.Fatal(err)
		}
		if got, err := summarise(data.Bytes(), Options{}); got != want {
			t.Errorf("%s gave %q, %v", typed, got, err)
		}
	}
}

func TestAWorkbookThatUnpacksTooFarIsRefused(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", UncompressedSize64: MaxUnpackedBytes + 1})
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	_, err = Open("big.xlsx", data.Bytes(), Options{})
	if fault, ok := errors.AsType[*Error](err); !ok || !fault.TooLarge {
		t.Errorf("got %v", err)
	}
}

// A cell merged down the last column widens every row that it crosses.
func TestMergedRangesCountAgainstTheCellLimit(t *testing.T) {
	blank := blankWorkbook(t)
	rows := strings.Repeat(`<row><c t="str"><v>Duct</v></c></row>`, MaxCells/MaxColumns+2)
	last, _ := excelize.ColumnNumberToName(MaxColumns)
	for merged, want := range map[string]string{
		"A1:XFD1048576":                "",
		last + "1:" + last + "10":      "",
		last + "1:" + last + "1048576": "merged.xlsx: the file is over the limit of 10000000 cells; split it",
	} {
		sheet := fmt.Sprintf(`<sheetData>%s</sheetData><mergeCells><mergeCell ref=%q/></mergeCells>`, rows, merged)
		_, err := Open("merged.xlsx", workbookOf(t, blank, sheet), Options{})
		fault, _ := errors.AsType[*Error](err)
		if (err == nil) != (want == "") || err != nil && (!fault.TooLarge || err.Error() != want) {
			t.Errorf("%s gave %v, want %q", merged, err, want)
		}
	}
}

func TestWrittenTextStaysText(t *testing.T) {
	export := Export{Name: "Log: March", Headers: []string{"Item", "Qty", "Due"}, Rows: [][]any{
		{"=1+1", decimal.RequireFromString("-1200.55"), time.Date(2027, 3, 4, 0, 0, 0, 0, time.FixedZone("", -6*3600))},
		{"007", 3, time.Time{}},
	}}
	var csv, xlsx, twice bytes.Buffer
	if err := errors.Join(WriteCSV(&csv, export), WriteXLSX(&xlsx, export), WriteXLSX(&twice, export, export)); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(csv.String(), "'=1+1,-1200.55") {
		t.Errorf("the formula is not guarded: %s", csv.String())
	}
	for _, data := range [][]byte{csv.Bytes(), xlsx.Bytes()} {
		if got, err := summarise(data, Options{}); got != "=1+1|-1200.55|2027-03-04 / 007|3|" {
			t.Errorf("read back %q, %v", got, err)
		}
	}
	if _, err := summarise(twice.Bytes(), Options{}); err == nil || !strings.Contains(err.Error(), "choose one") {
		t.Errorf("two like sheets gave %v", err)
	}
}

func FuzzReadFailsOnlyWithAPlacedError(f *testing.F) {
	f.Add([]byte("item;qty;due\n\"a\"\"b\";(1.200,5);3/14/27 1:05 pm\n"))
	f.Add([]byte("Log\nitem,qty,due\n,(kg),\nA,1e3,4 Oct 27\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := summarise(data, Options{}); err != nil && !errors.As(err, new(*Error)) {
			t.Errorf("%v is not a table error", err)
		}
	})
}
