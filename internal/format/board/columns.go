package board

import "github.com/holdpoint/holdpoint/internal/format/table"

func column(key, label string, kind table.Kind, aliases ...string) table.Column {
	return table.Column{Key: key, Label: label, Kind: kind, Aliases: aliases}
}

func required(c table.Column) table.Column {
	c.Required = true
	return c
}

func shiftColumns() []table.Column {
	return []table.Column{
		column("title", "Title", table.Code, "Name", "Shift name"),
		column("date", "Date", table.Date, "Day"),
		column("start", "Start", table.Clock, "From", "Opens", "Start time"),
		column("end", "End", table.Clock, "Until", "To", "Closes", "Finish", "End time", "Horizon"),
		column("unit", "Unit", table.Code, "Units"),
		column("objective", "Objective", table.Text, "Goal"),
	}
}

func resourceColumns() []table.Column {
	return []table.Column{
		required(column("resource", "Resource", table.Code, "Name", "Station", "Equipment")),
		column("stage", "Stage", table.Code, "Group"),
		column("capacity", "Capacity", table.Number, "Lanes", "Berths", "Count", "Units", "Quantity", "Qty"),
		column("hours", "Hours", table.Code, "Opening hours", "Open hours", "Working hours", "Available"),
		column("opens", "Opens", table.Clock, "Open", "From", "Start"),
		column("closes", "Closes", table.Clock, "Close", "Until", "To", "End"),
		column("changeover", "Changeover", table.Number, "Buffer", "Setup"),
	}
}

func deliveryColumns() []table.Column {
	return []table.Column{
		column("id", "ID", table.Code, "Delivery ID", "Delivery no", "Job ID", "Job", "Booking", "Booking ref", "Booking no",
			"Ref", "Reference", "Ticket", "No", "Number", "Code", "Delivery"),
		column("name", "Load", table.Code, "Description", "Name", "Material", "Materials", "Item", "Goods", "Title", "Delivery"),
		column("company", "Company", table.Code, "Supplier", "Subcontractor", "Contractor", "Vendor", "Haulier", "Carrier"),
		column("contact", "Contact", table.Code, "Driver", "Phone"),
		column("vehicle", "Vehicle", table.Code, "Vehicle type", "Truck"),
		column("destination", "Destination", table.Code, "Location", "Deliver to", "Floor", "Level"),
		column("package", "Package", table.Code, "Work package", "Package ID"),
		column("date", "Date", table.Date, "Delivery date", "Day"),
		required(column("arrival", "Arrival", table.Clock, "Arrives", "Arrival time", "ETA", "Earliest", "Earliest arrival",
			"Arrive from", "Window start", "Arrival window", "Window", "Delivery time", "Booked time", "Time", "Slot", "Start", "From")),
		column("arrive_by", "Arrive by", table.Clock, "Latest arrival", "Window end", "Arrive until", "Latest"),
		column("deadline", "Deadline", table.Clock, "Due", "Due by", "Due time", "Needed by", "Need by", "Required by", "Finish by"),
		column("priority", "Priority", table.Code, "Prio", "Urgency"),
		column("critical", "Critical", table.YesNo),
		column("after", "After", table.Code, "Follows", "Predecessor", "Predecessors", "Depends on", "Must follow"),
		column("status", "Status", table.Code),
		column("route", "Route", table.Code, "Steps"),
		column("resource", "Resource", table.Code, "Equipment", "Unloading method", "Unload with"),
		column("duration", "Duration", table.Number, "Minutes", "Unloading time", "Unload time"),
	}
}

func disruptionColumns() []table.Column {
	return []table.Column{
		required(column("name", "Disruption", table.Code, "Name", "Scenario")),
		column("resource", "Resource", table.Code, "Station", "Equipment"),
		column("lanes", "Lanes lost", table.Number, "Lanes", "Berths lost", "Lost", "Units"),
		column("from", "From", table.Clock, "Start"),
		column("until", "Until", table.Clock, "To", "End"),
		column("delivery", "Delivery", table.Code, "Deliveries", "Job", "ID"),
		column("delay", "Delay", table.Number, "Late by", "Delayed by"),
	}
}
