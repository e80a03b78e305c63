package contract_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

type args = servertest.Args

func TestARateBookIsReadAsPeopleSaveIt(t *testing.T) {
	manager := servertest.Empty(t).Person("manager")
	bring := func(text string) args { return args{"file": manager.Upload("rates.csv", []byte(text))} }
	imported := manager.Does("import_rate_book", bring("Rates 2026\r\n\r\nItem;Cost type;UOM;Unit price;Subcontractor\r\nLABOUR;;;;\r\n"+
		"Field labor;Labor;hr;52,40;\r\nGalvanized sheet;Materials;lb;2,15;\r\nCrane;Plant;day;1.450,00;riverside mechanical\r\n"))
	imported.Want("rates", "3").Want("skipped.#(line==4).line", "4")
	check := func() {
		t.Helper()
		manager.Does("list_rates", nil).Want("rates.0.measures", "field_labour").Want("rates.0.rate", "52.4").
			Want("rates.1.measures", "sheet_metal").Want("rates.2.rate", "1450").Want("rates.2.company", "hvac").Want("rates.2.kind", "equipment")
	}
	check()

	const header = "Code,Kind,Unit,Rate,Company,Measures\n"
	for rows, cause := range map[string]string{
		"A,labour,h,50,,\nA,labour,h,51,,": "another rate on line 2",
		"A,sundry,h,50,,":                  `"sundry"`,
		"A,labour,h,-50,,":                 "negative",
		"A,labour,h,50,Nobody,":            `"Nobody"`,
		"A,material,m,5,,sheet_metal":      "cannot be turned into",
		"A,material,m,five,,":              "five",
	} {
		if refused := manager.IsRefused(refusal.InvalidInput, "import_rate_book", bring(header+rows)); !strings.Contains(refused.Message, cause) {
			t.Errorf("%q is refused with %q", rows, refused.Message)
		}
	}
	check()

	workbook := manager.Upload("rates.xlsx", manager.Download("export_rate_book", args{}))
	manager.Does("import_rate_book", args{"file": workbook}).Want("rates", "18")
	check()
}

func TestTheLayoutsOfRealRateBooks(t *testing.T) {
	var workbook bytes.Buffer
	err := table.WriteXLSX(&workbook,
		table.Export{Name: "Cover", Headers: []string{"Prepared by"}, Rows: [][]any{{"Estimating"}}},
		table.Export{Name: "Labor (fully burdened)", Headers: []string{"Classification", "Hourly rate"}, Rows: [][]any{{"Fitter", 96.5}}},
		table.Export{Name: "Equipment", Headers: []string{"Description", "Daily rate"}, Rows: [][]any{{"Lift", 185}, {"Crane", "By quote"}}},
	)
	if err != nil {
		t.Fatal(err)
	}
	manager := servertest.Empty(t).Person("manager")
	for name, tc := range map[string]struct{ file, want string }{
		"a sheet for each kind": {workbook.String(), "Fitter loaded_labour 96.5/h, Lift equipment 185/day"},
		"headings, overtime and a shared cost code": {
			"Cost code,Description,UOM,Rate,OT,Notes\n,1. LABOR RATES,,,,From May\n01,Fitter,hr,52.40,78.60\n,MATERIALS,,,\n,Equipment pads,,,\n23,Duct,lf,18,\n23,Elbow,ea,148,\n",
			"01 labour 52.4/hr, 01-OT labour 78.6/hr, 23 Duct material 18/lf, 23 Elbow material 148/ea",
		},
		"a column for each kind": {
			"Item no,Description,Unit,Material,Labor,Equipment,Total\nD1,Duct,lb,2.15,6.40,0,8.55\n",
			"D1-L labour 6.4/lb, D1-M material 2.15/lb",
		},
	} {
		manager.Does("import_rate_book", args{"file": manager.Upload("rates", []byte(tc.file))})
		var got []string
		for _, rate := range manager.Does("list_rates", nil).Get("rates").Array() {
			got = append(got, fmt.Sprintf("%s %s %s/%s", rate.Get("code"), rate.Get("kind"), rate.Get("rate"), rate.Get("unit")))
		}
		if strings.Join(got, ", ") != tc.want {
			t.Errorf("%s gives %q, want %q", name, got, tc.want)
		}
	}
}

func TestAManagerSaysWhichRatePricesARoutesQuantity(t *testing.T) {
	manager := servertest.Empty(t).Person("manager")
	bring := func(rate string) {
		manager.Does("import_rate_book", args{"file": manager.Upload("rates.csv", []byte("Code,Kind,Unit,Rate\nJM,labour,hr,"+rate+"\nG24,material,lb,2\n"))})
	}
	bring("60")
	manager.Does("list_rates", args{"measuring": "field_labour"}).Want("rates.#.code", `["JM"]`)
	manager.IsRefused(refusal.InvalidInput, "set_route_rate", args{"quantity": "field_labour", "code": "G24"})
	manager.Does("set_route_rate", args{"quantity": "field_labour", "code": "jm"}).Want("rate", "60")
	bring("65")
	manager.Does("list_route_rates", nil).Want(`quantities.#(quantity=="field_labour").rate`, "65")
	manager.Does("set_route_rate", args{"quantity": "field_labour"}).Want("rate", "50")
}

func TestARoutesQuantityIsPricedInTheRatesOwnUnit(t *testing.T) {
	contract := contracts.Contract{Rates: []contracts.Rate{{Code: "GALV", Measures: contracts.SheetMetal, Unit: "lb", Rate: decimal.NewFromInt(2)}}}
	if line, _ := contract.Line(contracts.SheetMetal, "hvac", decimal.NewFromInt(100)); line.Quantity.String() != "220.462" || line.Unit != "lb" {
		t.Errorf("100 kg is %s %s", line.Quantity, line.Unit)
	}
}

func TestOnlyAManagerInPersonSetsASoundContract(t *testing.T) {
	server := servertest.Empty(t)
	manager := server.Person("manager")
	server.Person("superintendent").IsRefused(refusal.Forbidden, "set_contract", args{})
	server.Agent("owner").IsRefused(refusal.Forbidden, "get_contract", nil)
	for _, part := range []args{
		{"policy": args{"limits": []args{{"amount": "5"}}}},
		{"policy": args{"limits": []args{{"user": "hvac-sub"}}}},
		{"policy": args{"confirm_above": "-1"}},
		{"letterhead": args{"logo": manager.Upload("logo.png", []byte("no picture"))}},
	} {
		manager.IsRefused(refusal.InvalidInput, "set_contract", part)
	}
	manager.Does("set_contract", args{"revision": 0, "notices": []args{}}).Want("notices.#", "0").Want("terms.overhead", "10")
	manager.IsRefused(refusal.StaleVersion, "set_contract", args{"revision": 0, "policy": args{}})
}
