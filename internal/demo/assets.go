package demo

import (
	"fmt"
	"math"
	"strings"
	"time"
)

func init() { addPart(assetsStage, loadAssets) }

// The hotel floors were handed over first, so their cold room is in service,
// with a history, while the floors above are still being built.
func loadAssets(site *Site) {
	const day = 24 * time.Hour
	now := site.Local()
	date := func(days int) string { return now.AddDate(0, 0, days).Format(time.DateOnly) }
	handover := site.Person("operator").At(site.Now.Add(-60 * day))

	handover.Do("import_model_assets", Args{})
	list := "Tag,Name,Manufacturer,Model,Serial number,Floor,Room,Serviced by,Installed,Warranty start,Warranty months,Guarantor\n" +
		"CR-02,,,,,,,Riverside Mechanical,,,,Example Refrigeration\n" +
		"KEF-1,Kitchen exhaust fan,Example Air Systems,UB-450,EAS-25-7731,Level 1,Hotel kitchen,Riverside Mechanical," +
		date(-95) + "," + date(-60) + ",12,Example Air Systems\n"
	handover.Do("import_assets", Args{"file": handover.Upload("Hotel handover.csv", []byte(list))})
	describeColdRoom(handover)
	handover.Do("set_asset_components", Args{"asset": idOf(handover, "KEF-1"), "expected_version": 1, "components": []Args{
		{"name": "Drive"}, {"name": "Motor", "parent": "drive"}, {"name": "Belt", "parent": "drive", "part_number": "A-42"},
		{"name": "Impeller"}, {"name": "Grease trap"},
	}})

	handover.Do("plan_maintenance", Args{
		"asset": "CR-02", "task": "Clean the condenser coil", "every": Args{"count": 3, "unit": "month"}, "next": date(30), "lead_days": 7,
		"steps": []string{"Brush and wash the coil.", "Check the fan blades and guard.", "Record the head pressure."},
	})
	site.Person("operator").At(site.Now.Add(-2*day)).Do("plan_maintenance", Args{
		"asset": "KEF-1", "task": "Check the belt and empty the grease trap", "every": Args{"count": 1, "unit": "month"},
		"next": date(4), "lead_days": 7,
	})

	reportColdRoom(site)
	past := site.Person("operator").At(site.Now.Add(-24 * day))
	door := past.Do("open_case", Args{"asset": "CR-02", "title": "Frost around the cold room door", "priority": "low", "assignee": site.User("operator")})
	site.Person("operator").At(site.Now.Add(-22*day)).Do("close_case", Args{
		"case": door.Text("case"), "expected_version": door.Version, "resolution": "The door gasket was reseated.",
	})
}

func idOf(player Player, tag string) string {
	return player.Do("read_asset_context", Args{"asset": tag}).Text("asset")
}

func describeColdRoom(operator Player) {
	room := operator.Do("get_asset_page", Args{"asset": "CR-02"})
	id := room.Text("id")
	part := func(name, symbol string, column, row int, state, feeds string) Args {
		return Args{"name": name, "symbol": symbol, "column": column, "row": row, "state": state, "feeds": strings.Fields(feeds)}
	}
	fan := part("Condenser fan", "fan", 4, 1, "intermittent noise", "condenser")
	fan["part_number"] = "ER-FM-350"
	operator.Do("set_asset_components", Args{"asset": id, "expected_version": room.Version, "components": []Args{
		fan,
		part("Compressor", "compressor", 2, 1, "running", "condenser"),
		part("Condenser", "coil", 3, 1, "", "expansion_valve"),
		part("Expansion valve", "valve", 3, 2, "", "evaporator"),
		part("Evaporator", "coil", 2, 2, "", "compressor"),
		part("Evaporator fan", "fan", 1, 2, "running", "evaporator"),
		part("Controller", "controller", 1, 1, "calling for cooling", "compressor"),
		part("Door", "door", 4, 2, "shut", ""),
	}})
	operator.Do("set_reading_limits", Args{
		"asset": id, "sensor": "Room temperature", "unit": "°C", "low": 1, "high": 5, "minutes": 20, "priority": "high",
	})
	operator.Do("set_reading_limits", Args{
		"asset": id, "sensor": "Fan current", "unit": "A", "low": 0.6, "high": 1.6, "minutes": 30, "component": "condenser_fan",
	})
}

// reportColdRoom lets the logger's readings open the case: the room warms from
// 3 °C to 8 °C in 40 minutes while the condenser fan falters.
func reportColdRoom(site *Site) {
	const step, steps = 10 * time.Minute, 72
	warming, faltering := []float64{3, 4.4, 5.8, 7, 8}, []float64{1.1, 0.3, 1.5, 0.2, 1.4}
	last := site.Now.Add(-5 * time.Minute).Truncate(time.Minute)
	var log strings.Builder
	log.WriteString("Time (UTC),Room temperature (°C),Fan current (A)\n")
	for i := range steps {
		temperature, current := 3+0.5*math.Sin(float64(i)*0.9), 1.1+0.05*math.Sin(float64(i)*1.7)
		if late := i - (steps - len(warming)); late >= 0 {
			temperature, current = warming[late], faltering[late]
		}
		at := last.Add(-time.Duration(steps-1-i) * step).UTC()
		fmt.Fprintf(&log, "%s,%.1f,%.2f\n", at.Format("2006-01-02 15:04"), temperature, current)
	}

	logger := site.Person("operator").At(last)
	var outcome struct{ Cases []string }
	logger.Do("import_readings", Args{"file": logger.Upload("CR-02 logger.csv", []byte(log.String())), "asset": "CR-02"}).Into(&outcome)
	for _, id := range outcome.Cases {
		site.Person("operator").At(last.Add(3*time.Minute)).Do("edit_case", Args{
			"case": id, "expected_version": 1, "assignee": site.User("operator"),
			"title":       "Walk-in cold room CR-02 is warming",
			"description": "The room rose from 3 °C to 8 °C in 40 minutes. The kitchen hears an intermittent noise from the condenser fan. No stock has been lost.",
			"customer":    Args{"name": "Riverside Hotel kitchen", "email": "kitchen@hotel.example"},
		})
	}
}
