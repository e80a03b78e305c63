package register

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/table"
)

// column declares one; its aliases are parted by commas, the likeliest first.
func column(key, label string, kind table.Kind, aliases string) table.Column {
	return table.Column{Key: key, Label: label, Kind: kind, Aliases: strings.Split(aliases, ",")}
}

func required(c table.Column) table.Column {
	c.Required = true
	return c
}

const (
	packageAliases = "Packages,Work package,Work packages,Package ID,Package no,Package number,WP"
	learnedAliases = "Learned,Logged,Logged date,Date logged,Recorded,Entered,Uploaded"
	drawingAliases = "Drawing,Drawing refs,Drawing references,Drawing no,Drawing number,Sheets,Sheet"
	numberAliases  = "#,No,ID,Ref,Reference"
)

// Columns lists the columns of a kind of register, with the headers that other
// tools give them.
func Columns(kind Kind) []table.Column {
	packages := column("packages", "Package", table.Code, packageAliases)
	drawings := column("drawings", "Drawings", table.Code, drawingAliases)
	received := column("learned", "Received", table.Date, "Received date,Date received,Received on,"+learnedAliases)
	// In these logs, "Received" is something else that happened.
	logged := column("learned", "Logged", table.Date, learnedAliases)
	link := column("link", "Link", table.Code, "URL")
	switch kind {
	case Packages:
		return packageColumns(drawings)
	case Drawings:
		return append(drawingColumns(), received, link)
	case Inspections:
		return append(inspectionColumns(), required(packages), drawings, received, link)
	case Submittals:
		return append(submittalColumns(), packages, logged, link)
	case RFIs:
		return append(rfiColumns(), packages, drawings, logged, link)
	case Deliveries:
		return append(deliveryColumns(), packages, logged, link)
	case Constraints:
		return append(constraintColumns(), packages, received)
	case Acceptances:
		return []table.Column{
			required(packages),
			column("by", "Accepted by", table.Code, "Approver,Signed by,Signed off by,By"),
			required(column("happened", "Accepted", table.Date, "Accepted on,Accepted date,Date accepted,Acceptance date,Date")),
			column("text", "Notes", table.Text, "Note,Comments,Remarks"),
			received,
		}
	case Reports:
		return []table.Column{
			column("number", "Report", table.Code, "Report no,Report number,Report ID,"+numberAliases),
			required(packages),
			column("by", "Author", table.Code, "Reported by,Created by,Foreman,By"),
			column("happened", "Date", table.Date, "Report date,Log date,Day"),
			required(column("text", "Text", table.Text, "Notes,Note,Comments,Work performed,Description,Remarks")),
			received,
		}
	}
	return nil
}

func packageColumns(drawings table.Column) []table.Column {
	return []table.Column{
		required(column("id", "Package", table.Code, packageAliases+",Code,Number,"+numberAliases)),
		column("title", "Title", table.Code, "Name,Package name,Description,Task,Activity name"),
		column("location", "Location", table.Code, "Area,Zone,Location path"),
		column("trade", "Trade", table.Code, "Discipline,Craft"),
		column("company", "Company", table.Code, "Subcontractor,Contractor,Responsible contractor,Trade partner"),
		column("activity", "Activity", table.Code, "Activity ID,Schedule activity,Task code"),
		drawings,
		column("inspections", "Inspections", table.Code, "Required inspections,Inspections required,Inspection,Hold points"),
		column("submittals", "Submittals", table.Code, "Required submittals,Submittal"),
		column("predecessors", "Predecessors", table.Code, "Predecessor,Depends on,Prerequisites,Preds,After"),
		column("start", "Start", table.Date, "Planned start,Start date,Forecast start"),
		column("finish", "Finish", table.Date, "Planned finish,Finish date,End,End date,Forecast finish"),
		column("rate", "Rate", table.Code, "Unit rate,Price,Unit price"),
	}
}

func drawingColumns() []table.Column {
	return []table.Column{
		required(column("number", "Drawing", table.Code, "Drawing no,Drawing number,Dwg no,Dwg,Sheet,Sheet no,Sheet number,Document number,Document no,Number,"+numberAliases)),
		required(column("revision", "Revision", table.Code, "Rev,Rev no,Revision no,Revision number,Current revision,Version")),
		column("title", "Title", table.Code, "Drawing title,Sheet title,Sheet name,Name,Description"),
		column("status", "Status", table.Code, "Purpose of issue,Issue purpose,Issued for,Suitability,Drawing status,Set"),
		column("happened", "Published", table.Date, "Published date,Date published,Issued,Issue date,Date issued,Revision date,Drawing date,Date"),
		column("text", "Notes", table.Text, "Revision notes,Change,Changes,Comments,Remarks"),
	}
}

func inspectionColumns() []table.Column {
	return []table.Column{
		column("number", "Inspection", table.Code, "Inspection no,Inspection number,Inspection ID,Number,"+numberAliases),
		required(column("type", "Type", table.Code, "Inspection type,Checklist,Template,Name")),
		column("section", "Section", table.Code, "Extent,Grid,Grids,Part,Area,Zone,Location"),
		required(column("status", "Result", table.Code, "Outcome,Inspection result,Pass/Fail,Status")),
		column("deficient", "Deficient", table.Number, "Deficient items,Deficiencies,Defects"),
		column("by", "Inspector", table.Code, "Inspected by,Inspectors"),
		column("happened", "Inspected", table.Date, "Inspection date,Date inspected,Inspected on,Date"),
		column("text", "Notes", table.Text, "Comments,Remarks,Findings"),
	}
}

func submittalColumns() []table.Column {
	return []table.Column{
		required(column("number", "Submittal", table.Code, "Submittal no,Submittal number,Number,"+numberAliases)),
		column("spec", "Spec section", table.Code, "Specification section,Spec"),
		column("revision", "Revision", table.Code, "Rev,Rev no"),
		column("title", "Title", table.Code, "Description,Subject,Name"),
		required(column("status", "Response", table.Code, "Review response,Final response,Review status,Disposition,Result,Action,Status")),
		column("by", "Reviewer", table.Code, "Reviewed by,Approver"),
		column("opened", "Submitted", table.Date, "Submitted date,Date submitted,Sent date,Received date"),
		column("happened", "Returned", table.Date, "Returned date,Date returned,Response date,Reviewed,Date"),
		column("text", "Notes", table.Text, "Reviewer notes,Comments,Remarks"),
	}
}

func rfiColumns() []table.Column {
	return []table.Column{
		required(column("number", "RFI", table.Code, "RFI no,RFI number,Number,"+numberAliases)),
		required(column("title", "Subject", table.Code, "Title,Question,Description")),
		column("status", "Status", table.Code, "State"),
		column("text", "Official response", table.Text, "Official answer,Answer,Response"),
		column("by", "Ball in court", table.Code, "Assignees,Assigned to,Answered by"),
		column("opened", "Date initiated", table.Date, "Initiated,Raised,Date raised,Created,Submitted,Date"),
		column("happened", "Answered", table.Date, "Date answered,Response date,Date responded,Closed date,Date closed"),
	}
}

func deliveryColumns() []table.Column {
	return []table.Column{
		column("number", "PO", table.Code, "PO no,PO number,Purchase order,Order,Order no,Delivery,Delivery no,Number,"+numberAliases),
		column("line", "Line", table.Code, "Line no,PO line"),
		required(column("title", "Item", table.Code, "Material,Description,Goods,Product,Title")),
		column("by", "Supplier", table.Code, "Vendor"),
		column("unit", "Unit", table.Code, "UOM,Units"),
		column("ordered", "Qty ordered", table.Number, "Quantity ordered,Ordered qty,Ordered,Quantity,Qty"),
		column("needed", "Qty needed", table.Number, "Quantity needed,Qty required,Needed"),
		column("arrived", "Qty received", table.Number, "Quantity received,Received qty,Qty delivered"),
		column("damaged", "Qty damaged", table.Number, "Quantity damaged,Damaged,Qty rejected"),
		column("promised", "Promised date", table.Date, "Promised,Expected,Expected date,ETA,Due,Due date"),
		column("happened", "Received date", table.Date, "Date received,Received,Delivered,Delivery date,Date"),
		column("ticket", "Ticket", table.Code, "Ticket no,Delivery ticket,Delivery note,Docket"),
		column("status", "Status", table.Code, "State"),
		column("condition", "Condition", table.Code, ""),
	}
}

func constraintColumns() []table.Column {
	return []table.Column{
		required(column("id", "Constraint", table.Code, "Constraint no,Constraint ID,Number,"+numberAliases)),
		column("kind", "Kind", table.Code, "Category,Type,Constraint type"),
		required(column("title", "Title", table.Code, "Description,Constraint description,Summary,Issue")),
		column("scope", "Scope", table.Text, "Applies to,Blocks,Affects"),
		column("activity", "Activity", table.Code, "Activity ID,Activities"),
		column("location", "Location", table.Code, "Area"),
		column("blocking", "Blocking", table.YesNo, "Is blocking,Blocker,Hold"),
		column("owner", "Owner", table.Code, "Responsible,Responsible party,Assigned to,Assignee"),
		column("needed_by", "Needed by", table.Date, "Need by,Need by date,Required by,Due,Due date"),
		column("promised", "Promised", table.Date, "Promised date,Promise date,Commitment date"),
		column("raised", "Raised", table.Date, "Date raised,Date identified,Identified,Opened,Created"),
		column("resolved", "Resolved", table.Date, "Date resolved,Resolved date,Cleared,Date cleared,Closed date,Date closed,Closed"),
		column("status", "Status", table.Code, "State"),
	}
}
