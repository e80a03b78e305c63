package board

import "github.com/holdpoint/holdpoint/internal/format/table"

func shiftColumns() []table.Column {
	return []table.Column{
		table.Want("title", "Title", table.Code, "Name,Shift name"),
		table.Want("date", "Date", table.Date, "Day"),
		table.Want("start", "Start", table.Clock, "From,Opens,Start time"),
		table.Want("end", "End", table.Clock, "Until,To,Closes,Finish,End time,Horizon"),
		table.Want("unit", "Unit", table.Code, "Units"),
		table.Want("objective", "Objective", table.Text, "Goal"),
	}
}

func resourceColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("resource", "Resource", table.Code, "Name,Station,Equipment")),
		table.Want("stage", "Stage", table.Code, "Group"),
		table.Want("capacity", "Capacity", table.Number, "Lanes,Berths,Count,Units,Quantity,Qty"),
		table.Want("hours", "Hours", table.Code, "Opening hours,Open hours,Working hours,Available"),
		table.Want("opens", "Opens", table.Clock, "Open,From,Start"),
		table.Want("closes", "Closes", table.Clock, "Close,Until,To,End"),
		table.Want("changeover", "Changeover", table.Number, "Buffer,Setup"),
	}
}

func deliveryColumns() []table.Column {
	return []table.Column{
		table.Want("id", "ID", table.Code, "Delivery ID,Delivery no,Job ID,Job,Booking,Booking ref,Booking no,Ref,"+
			"Reference,Ticket,No,Number,Code,Delivery"),
		table.Want("name", "Load", table.Code, "Description,Name,Material,Materials,Item,Goods,Title,Delivery"),
		table.Want("company", "Company", table.Code, "Supplier,Subcontractor,Contractor,Vendor,Haulier,Carrier"),
		table.Want("contact", "Contact", table.Code, "Driver,Phone"),
		table.Want("vehicle", "Vehicle", table.Code, "Vehicle type,Truck"),
		table.Want("destination", "Destination", table.Code, "Location,Deliver to,Floor,Level"),
		table.Want("package", "Package", table.Code, "Work package,Package ID"),
		table.Want("date", "Date", table.Date, "Delivery date,Day"),
		table.Require(table.Want("arrival", "Arrival", table.Clock, "Arrives,Arrival time,ETA,Earliest,Earliest arrival,Arrive from,"+
			"Window start,Arrival window,Window,Delivery time,Booked time,Time,Slot,Start,From")),
		table.Want("arrive_by", "Arrive by", table.Clock, "Latest arrival,Window end,Arrive until,Latest"),
		table.Want("deadline", "Deadline", table.Clock, "Due,Due by,Due time,Needed by,Need by,Required by,Finish by"),
		table.Want("priority", "Priority", table.Code, "Prio,Urgency"),
		table.Want("critical", "Critical", table.YesNo, ""),
		table.Want("after", "After", table.Code, "Follows,Predecessor,Predecessors,Depends on,Must follow"),
		table.Want("status", "Status", table.Code, ""),
		table.Want("route", "Route", table.Code, "Steps"),
		table.Want("resource", "Resource", table.Code, "Equipment,Unloading method,Unload with"),
		table.Want("duration", "Duration", table.Number, "Minutes,Unloading time,Unload time"),
	}
}

func disruptionColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("name", "Disruption", table.Code, "Name,Scenario")),
		table.Want("resource", "Resource", table.Code, "Station,Equipment"),
		table.Want("lanes", "Lanes lost", table.Number, "Lanes,Berths lost,Lost,Units"),
		table.Want("from", "From", table.Clock, "Start"),
		table.Want("until", "Until", table.Clock, "To,End"),
		table.Want("delivery", "Delivery", table.Code, "Deliveries,Job,ID"),
		table.Want("delay", "Delay", table.Number, "Late by,Delayed by"),
	}
}
