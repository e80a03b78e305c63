package assetfile

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/cobie"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func TestAListReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := upkeep.Equipment{
		Nameplate:     upkeep.Nameplate{Tag: "P-01", Name: "Pümpe, main", Serial: "00417", Installed: "2026-03-25"},
		Warranties:    []upkeep.Warranty{{Start: "2026-03-25", End: "2028-03-24", Term: "24 months"}},
		Specification: []upkeep.Attribute{{Name: "Duty", Value: "4 L/s"}},
	}
	for name, file := range map[string]string{
		"clean":   "tag,name,serial,installed,warranty start,warranty months,Duty\nP-01,\"Pümpe, main\",00417,2026-03-25,2026-03-25,24,4 L/s\n",
		"German":  "Plant list;;\r\n\r\nAsset No.;Description;S/N;Install Date;Warranty From;Warranty (months);Duty\r\nP-01;Pümpe, main;00417;25.03.2026;25.03.2026;24,0;4 L/s\r\n;;;;;;\r\n",
		"US tabs": "\ufeffDuty\tMARK\tName\tSerial #\tDate Installed\tWarranty Start Date\tWarranty\tMake\n4 L/s\t P-01 \tPümpe, main\t00417\t3/25/26\tMar 25, 2026\t24 months\tN/A\n",
	} {
		register, err := Read(name, []byte(file), table.Options{})
		if err != nil || len(register.Entries) != 1 || !reflect.DeepEqual(register.Entries[0].Equipment, want) {
			t.Errorf("%s: %+v, %v", name, register, err)
		}
	}
}

func TestAListSaysWhatItLeftOut(t *testing.T) {
	register, err := Read("plant.csv", []byte(`Tag,Name,Serial,Warranty,Parent
AHU-1,Air handler,1.23457E+11,2,
,Orphan,,,
ahu-1,Again,,,
SF-1,Supply fan,,,AHU-1
`), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"rounded the serial number", `"2" is not in days`, "line 3", "is on line 2 too"}
	if !slices.EqualFunc(register.Problems, want, strings.Contains) || register.Entries[0].Components[0].Name != "SF-1 Supply fan" {
		t.Errorf("%+v", register)
	}
}

func TestWhatHasTwoReadingsNamesItsOption(t *testing.T) {
	_, listErr := Read("a.csv", []byte("Tag,Installed\nP-1,03/04/2026\n"), table.Options{})
	_, dateErr := ReadLog("b.csv", []byte("Time,Flow\n03/04/2026 08:00,1\n"), table.Options{})
	_, numberErr := ReadLog("c.csv", []byte("Time;Flow\n2026-03-04 08:00;1,234\n"), table.Options{})
	_, timeErr := ReadLog("d.csv", []byte("Asset,Value\nP-1,3\n"), table.Options{})
	for i, option := range []string{"date_order", "date_order", "decimal_mark", "mapping"} {
		err := []error{listErr, dateErr, numberErr, timeErr}[i]
		if fault, ok := errors.AsType[*table.Error](err); !ok || fault.Option != option {
			t.Errorf("file %d should ask for %s: %v", i, option, err)
		}
	}
}

func readOnSite(t *testing.T, file string) (lines []string) {
	t.Helper()
	chicago, err := time.LoadLocation("America/Chicago")
	if err != nil {
		t.Fatal(err)
	}
	log, err := ReadLog("log.csv", []byte(file), table.Options{Location: chicago})
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range log.Measurements {
		lines = append(lines, fmt.Sprint(m.At.UTC().Format("01-02 15:04 "), m.Sensor, " ", m.Value, " ", m.Unit))
	}
	return lines
}

func TestReadingsAreTheSameHoweverTheyWereSaved(t *testing.T) {
	want := []string{"03-25 13:00 Room -18.5 °C", "03-25 19:30 Room 2 °C"}
	for name, file := range map[string]string{
		"a row each":       "sensor,timestamp,value,unit\nRoom,2026-03-25 08:00,-18.5,degC\nRoom,2026-03-25 14:30,2,C\n",
		"date, then time":  "Date;Time;Point;Reading\n25.03.2026;08:00;Room;−18,5 °C\n25.03.2026;14:30;Room;2 °C\n",
		"twelve hours":     "#,Date,Time,Room (°C),Remarks\n1,3/25/26,8:00 AM,-18.5,ok\n2,3/25/26,2:30 PM,2,door open\n",
		"with its offset":  "Time,Room °C\n2026-03-25T13:00:00Z,-18.5\n2026-03-25T20:30:00+01:00,2\n",
		"zone in brackets": "Time (GMT-04:00),Room [deg C]\n2026-03-25 09:00,-18.5\n2026-03-25 15:30,2\n",
		"zone after comma": "\"Date Time, GMT-04:00\",\"Room, °C\"\n2026-03-25 09:00,-18.5\n2026-03-25 15:30,2\n",
		"zone in a column": "Time,Time zone,Room (°C)\n2026-03-25 13:00,UTC,-18.5\n2026-03-25 20:30,Europe/Berlin,2\n",
		"zone in a name":   "time_utc,Room (°C)\n2026-03-25 13:00,-18.5\n2026-03-25 19:30,2\n",
		"Unix seconds":     "timestamp,Room (°C)\n1774443600,-18.5\n1774467000000,2\n",
		"wide brackets":    "Time,Room （°C）\n2026-03-25 08:00,-18.5\n2026-03-25 14:30,2\n",
		"a row of units":   "Time,Room\n,°C\n2026-03-25 08:00,-18.5\n2026-03-25 14:30,2\n",
		"newest first":     "Time,Room (°C)\n2026-03-25 14:30,2\n2026-03-25 12:00,\n2026-03-25 08:00,-18.5\n",
	} {
		t.Run(name, func(t *testing.T) {
			if got := readOnSite(t, file); !slices.Equal(got, want) {
				t.Errorf("read as %q", got)
			}
		})
	}
}

func TestTheHourThatRepeatsKeepsBothItsReadings(t *testing.T) {
	got := readOnSite(t, "Date,Time,A\n2026-11-01,00:30,1\n2026-11-01,01:30,2\n2026-11-01,01:30,3\n2026-11-01,02:30,4\n")
	if want := []string{"11-01 05:30 A 1 ", "11-01 06:30 A 2 ", "11-01 07:30 A 3 ", "11-01 08:30 A 4 "}; !slices.Equal(got, want) {
		t.Errorf("read as %q", got)
	}
}

func TestPlantIsTakenAndPipesAreNot(t *testing.T) {
	model := &building.Model{Elements: []building.Element{
		{GUID: "a", Class: "IfcFlowMovingDevice", TypeKind: "IfcPumpType", Name: "M_Pump:Inline:58", Tag: "58"},
		{GUID: "b", Class: "IfcPipeSegment", Name: "Pipe", System: "Heating"},
		{GUID: "c", Class: "IfcAirTerminal", Name: "Diffuser", Tag: "SD-1"},
		{GUID: "d", Class: "IfcDoor", Name: "Gate", Properties: []building.Property{{Name: "COBie.Component.SerialNumber", Value: "7"}}},
		{GUID: "e", Class: "IfcDoor", Name: "Door", Properties: []building.Property{{Name: "COBie.Component.SerialNumber", Value: "SerialNumber"}}},
	}}
	for devices, want := range map[bool][]string{false: {"Pump 58", "Gate"}, true: {"Pump 58", "SD-1", "Gate"}} {
		register := FromModels([]*building.Model{model}, devices)
		if !slices.EqualFunc(register.Entries, want, func(e cobie.Entry, tag string) bool { return e.Tag == tag }) || devices == (len(register.Notes) > 0) {
			t.Errorf("with devices %v: %+v", devices, register)
		}
	}
}

func FuzzReaders(f *testing.F) {
	f.Add([]byte("Tag,Installed,Warranty,Parent\nP-1,2026-03-25,2 years,P-1\n"))
	f.Add([]byte("Date;Time;Room (°C);Flow, l/s\n25.03.2026;08:00;-18,5;3\n"))
	f.Add([]byte("Time (UTC+1),Zone,Value\n1774443600,UTC,1e3\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if register, err := Read("f", data, table.Options{}); err == nil {
			if slices.ContainsFunc(register.Entries, func(e cobie.Entry) bool { return e.Tag == "" }) {
				t.Error("an asset has no tag")
			}
		}
		if log, err := ReadLog("f", data, table.Options{}); err == nil {
			if slices.ContainsFunc(log.Measurements, func(m Measurement) bool { return math.IsInf(m.Value, 0) || math.IsNaN(m.Value) }) {
				t.Error("a reading is no number")
			}
		}
	})
}

func BenchmarkReadLog(b *testing.B) {
	var file bytes.Buffer
	file.WriteString("Time,Room (°C),Fan (A)\n")
	for i := range 50_000 {
		fmt.Fprintf(&file, "%s,%d.5,1.1\n", time.Unix(1.7e9+int64(i)*600, 0).UTC().Format(time.DateTime), i%9)
	}
	for b.Loop() {
		if _, err := ReadLog("year.csv", file.Bytes(), table.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
