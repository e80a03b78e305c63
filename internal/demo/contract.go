package demo

import "strings"

func init() { addPart(contractStage, loadContract) }

// The rates are invented.
const rateBook = `Riverside Tower rate book

Code,Description,Type,Unit,Unit rate,Subcontractor,Measures
SM-SHOP,"Sheet metal worker, shop",Labor,hr,46.80,,shop_labour
SM-FIELD,"Sheet metal worker, field",Labor,hr,52.40,,field_labour
SM-DEMO,Take out and dispose,Labor,hr,52.40,,demolition_labour
SM-FORE,Sheet metal foreman,Labor,hr,58.75,Riverside Mechanical,
CARP,Carpenter,Labor,hr,41.25,,
GALV,"Galvanised sheet, 24 gauge",Material,lb,2.15,,sheet_metal
FLANGE,Flanges and sealant for a fitting,Material,ea,64.00,,duct_fitting
PIPE,"Pipe, with joints",Material,m,47.50,,pipe
PIPE-FIT,Pipe fitting,Material,ea,38.00,,pipe_fitting
TRAY,Cable tray,Material,m,42.25,,tray
TRAY-FIT,Tray fitting,Material,ea,74.00,,tray_fitting
WRAP,Duct wrap,Material,m2,11.60,,insulation
HANGER,Trapeze hanger,Material,ea,27.50,,hanger
SLEEVE,Sleeve and framing,Material,ea,162.00,,sleeve
WEB,Web opening reinforcement,Material,ea,940.00,,beam_opening
DAMPER,Fire damper with access door,Material,ea,585.00,,fire_damper
FIRESTOP,Firestop,Material,ea,96.00,,firestop
HEAD,Sprinkler head and drop,Material,ea,240.00,,sprinkler_head
PATCH,Wall patch kit,Material,ea,126.00,,
LIFT,Scissor lift,Equipment,day,185.00,,lift
`

func loadContract(site *Site) {
	manager := site.Person("manager")
	manager.Do("set_contract", Args{
		"particulars": Args{"sum": "18450000", "earlier_changes": "212340.18", "completion": completion(site), "contingency": "420000", "owner_contingency": "900000"},
		"terms": Args{
			"burden": "38.5", "tax": "8.25", "overhead": "10", "profit": "5", "fee": "5", "insurance": "1.1", "bond": "0.9",
			"markup_cap": "25", "general_conditions": "1850", "damages": "2500",
		},
		"policy": Args{
			"limits":              []Args{{"role": "manager", "amount": "250000"}, {"role": "owner"}},
			"confirm_above":       "25000",
			"second_person_above": "100000",
			"architect_signs":     true,
		},
		"notices": []Args{{"name": "Notice of claim", "clause": "15.1", "days": 21, "warn_days": 7}},
	})
	manager.Do("import_rate_book", Args{"file": manager.Upload("rate-book.csv", []byte(rateBook))})
}

// completion is the contract's date: the one on which the schedule finishes.
func completion(site *Site) string {
	var forecast struct {
		Finish string `json:"finish"`
	}
	site.Person("manager").Do("get_schedule", Args{}).Into(&forecast)
	day, _, _ := strings.Cut(forecast.Finish, "T")
	return day
}
