package demo

import "time"

func init() { addPart(logisticsStage, loadLogistics) }

// loadLogistics adds the training shifts, and the board for tomorrow's pour.
func loadLogistics(site *Site) {
	dispatcher := site.Person("superintendent")
	dispatcher.Do("add_training_shifts", Args{})
	dispatcher.Do("import_board", Args{
		"file": dispatcher.Upload("pour-day.csv", []byte(pourDay)),
		"date": site.Local().AddDate(0, 0, 1).Format(time.DateOnly),
	})
}

const pourDay = `Shift
Title,Start,End,Objective
Level 8 pour day,07:00,15:00,"Keep the concrete coming without a cold joint, and still get the fit-out loads up the hoist."

Resources
Resource,Stage,Capacity,Hours,Changeover
Gate,,1,,
Dock,Unload,2,,5
Pump,Unload,1,07:30-13:00,5
Hoist,Lift,1,07:00-11:30; 12:00-15:30,
Tower crane,Lift,1,07:00-15:30,5

Deliveries
ID,Load,Company,Vehicle,Destination,Package,Arrival,Deadline,Priority,After,Gate,Dock,Pump,Hoist,Tower crane
R1,Rebar for Level 9,Riverside Concrete,Articulated,Level 8,,07:00,11:00,,,5,30,,,45
P1,Plasterboard,Riverside Builders,Rigid,Level 3,,07:00-08:00,14:00,low,,5,30,,45,
M1,Supply ductwork,Riverside Mechanical,Rigid,Level 4,,07:00-07:30,09:30,high,,5,20,,30,
C1,Concrete load 1,Riverside Concrete,Mixer,Level 8,WP-001,07:30,08:20,critical,,5,,20,,
E1,Cable tray,Riverside Electrical,Van,Level 4,,07:30-08:30,12:30,,,5,15,,15,
C2,Concrete load 2,Riverside Concrete,Mixer,Level 8,WP-001,08:00,08:55,critical,C1,5,,20,,
F1,Column formwork,Riverside Concrete,Articulated,Level 8,,08:00-09:00,14:00,,,5,35,,,50
W1,Curtain wall units,Riverside Builders,Articulated,Level 5,,08:15,11:30,high,,5,30,,,40
C3,Concrete load 3,Riverside Concrete,Mixer,Level 8,WP-001,08:30,09:30,critical,C2,5,,20,,
B1,Blockwork,Riverside Builders,Rigid,Level 2,,08:30-10:00,15:00,low,,5,25,,40,
M2,Air terminal units,Riverside Mechanical,Van,Level 4,,08:45,11:15,high,M1,5,15,,20,
C4,Concrete load 4,Riverside Concrete,Mixer,Level 8,WP-001,09:00,10:05,critical,C3,5,,20,,
S1,Sprinkler pipe,Riverside Plumbing,Rigid,Level 5,,09:00-10:30,14:30,,,5,20,,25,
C5,Concrete load 5,Riverside Concrete,Mixer,Level 8,WP-001,09:30,10:40,critical,C4,5,,20,,
E2,Switchboard,Riverside Electrical,Rigid,Level 1,,10:00,11:30,high,,5,40,,,
C6,Concrete load 6,Riverside Concrete,Mixer,Level 8,WP-001,10:00,11:15,critical,C5,5,,20,,
K1,Kitchen equipment,Riverside Builders,Rigid,Level 1,,10:30-12:00,14:30,,,5,35,,,
T1,Curing blankets,Riverside Concrete,Van,Level 8,,11:00,12:45,high,C6,5,10,,,15

Disruptions
Disruption,Resource,Lanes lost,From,Until,Delivery,Delay
Hoist breaks down,Hoist,1,08:30,10:00,,
Wind stops the crane,Tower crane,1,09:00,10:30,,
Rebar truck is late,,,,,R1,75
`
