package contract_test

import (
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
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

func TestARoutesQuantityIsPricedInTheRatesOwnUnit(t *testing.T) {
	contract := contracts.Contract{Rates: []contracts.Rate{{Code: "GALV", Measures: contracts.SheetMetal, Unit: "lb", Rate: decimal.NewFromInt(2)}}}
	if line, _ := contract.Line(contracts.SheetMetal, "hvac", decimal.NewFromInt(100)); line.Quantity.String() != "220.462" || line.Amount().String() != "440.92" {
		t.Errorf("100 kg is %s %s, for %s", line.Quantity, line.Unit, line.Amount())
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
