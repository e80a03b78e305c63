package register

import (
	"github.com/holdpoint/holdpoint/internal/format/table"
)

const (
	packageAliases = "Packages,Work package,Work packages,Package ID,Package no,Package number,WP"
	learnedAliases = "Learned,Logged,Logged date,Date logged,Recorded,Entered,Uploaded"
	drawingAliases = "Drawing,Drawing refs,Drawing references,Drawing no,Drawing number,Sheets,Sheet"
	numberAliases  = "#,No,ID,Ref,Reference"
)

// Columns lists the columns of a kind of register, with the headers that other
// tools give them.
func Columns(kind Kind) []table.Column {
	packages := table.Want("packages", "Package", table.Code, packageAliases)
	drawings := table.Want("drawings", "Drawings", table.Code, drawingAliases)
	received := table.Want("learned", "Received", table.Date, "Received date,Date received,Received on,"+learnedAliases)
	// In these logs, "Received" is something else that happened.
	logged := table.Want("learned", "Logged", table.Date, learnedAliases)
	link := table.Want("link", "Link", table.Code, "URL")
	switch kind {
	case Packages:
		return packageColumns(drawings)
	case Drawings:
		return append(drawingColumns(), received, link)
	case Inspections:
		return append(inspectionColumns(), table.Require(packages), drawings, received, link)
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
			table.Require(packages),
			table.Want("by", "Accepted by", table.Code, "Approver,Signed by,Signed off by,By"),
			table.Require(table.Want("happened", "Accepted", table.Date, "Accepted on,Accepted date,Date accepted,Acceptance date,Date")),
			table.Want("status", "Status", table.Code, "Result,Outcome,Decision"),
			table.Want("text", "Notes", table.Text, "Note,Comments,Remarks"),
			received,
		}
	case Reports:
		return []table.Column{
			table.Want("number", "Report", table.Code, "Report no,Report number,Report ID,"+numberAliases),
			table.Require(packages),
			table.Want("by", "Author", table.Code, "Reported by,Created by,Foreman,By"),
			table.Want("happened", "Date", table.Date, "Report date,Log date,Day"),
			table.Require(table.Want("text", "Text", table.Text, "Notes,Note,Comments,Work performed,Description,Remarks")),
			received,
		}
	}
	return nil
}

func packageColumns(drawings table.Column) []table.Column {
	return []table.Column{
		table.Require(table.Want("id", "Package", table.Code, packageAliases+",Code,Number,"+numberAliases)),
		table.Want("title", "Title", table.Code, "Name,Package name,Description,Task,Activity name"),
		table.Want("location", "Location", table.Code, "Area,Zone,Location path"),
		table.Want("trade", "Trade", table.Code, "Discipline,Craft"),
		table.Want("company", "Company", table.Code, "Subcontractor,Contractor,Responsible contractor,Trade partner"),
		table.Want("activity", "Activity", table.Code, "Activity ID,Schedule activity,Task code"),
		drawings,
		table.Want("inspections", "Inspections", table.Code, "Required inspections,Inspections required,Inspection,Hold points"),
		table.Want("submittals", "Submittals", table.Code, "Required submittals,Submittal"),
		table.Want("predecessors", "Predecessors", table.Code, "Predecessor,Depends on,Prerequisites,Preds,After"),
		table.Want("start", "Start", table.Date, "Planned start,Start date,Forecast start"),
		table.Want("finish", "Finish", table.Date, "Planned finish,Finish date,End,End date,Forecast finish"),
		table.Want("rate", "Rate", table.Code, "Unit rate,Price,Unit price"),
	}
}

func drawingColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("number", "Drawing", table.Code, "Drawing no,Drawing number,Dwg no,Dwg,Sheet,Sheet no,Sheet number,Document number,Document no,Number,"+numberAliases)),
		table.Require(table.Want("revision", "Revision", table.Code, "Rev,Rev no,Revision no,Revision number,Current revision,Version")),
		table.Want("title", "Title", table.Code, "Drawing title,Sheet title,Sheet name,Name,Description"),
		table.Want("status", "Status", table.Code, "Purpose of issue,Issue purpose,Issued for,Suitability,Drawing status,Set"),
		table.Want("happened", "Published", table.Date, "Published date,Date published,Issued,Issue date,Date issued,Revision date,Drawing date,Date"),
		table.Want("text", "Notes", table.Text, "Revision notes,Change,Changes,Comments,Remarks"),
	}
}

func inspectionColumns() []table.Column {
	return []table.Column{
		table.Want("number", "Inspection", table.Code, "Inspection no,Inspection number,Inspection ID,Number,"+numberAliases),
		table.Require(table.Want("type", "Type", table.Code, "Inspection type,Checklist,Template,Name")),
		table.Want("section", "Section", table.Code, "Extent,Grid,Grids,Part,Area,Zone,Location"),
		table.Require(table.Want("status", "Result", table.Code, "Outcome,Inspection result,Pass/Fail,Status")),
		table.Want("deficient", "Deficient", table.Number, "Deficient items,Deficiencies,Defects"),
		table.Want("by", "Inspector", table.Code, "Inspected by,Inspectors"),
		table.Want("happened", "Inspected", table.Date, "Inspection date,Date inspected,Inspected on,Date"),
		table.Want("text", "Notes", table.Text, "Comments,Remarks,Findings"),
	}
}

func submittalColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("number", "Submittal", table.Code, "Submittal no,Submittal number,Number,"+numberAliases)),
		table.Want("spec", "Spec section", table.Code, "Specification section,Spec"),
		table.Want("revision", "Revision", table.Code, "Rev,Rev no"),
		table.Want("title", "Title", table.Code, "Description,Subject,Name"),
		table.Require(table.Want("status", "Response", table.Code, "Review response,Final response,Review status,Disposition,Result,Action,Status")),
		table.Want("by", "Reviewer", table.Code, "Reviewed by,Approver"),
		table.Want("opened", "Submitted", table.Date, "Submitted date,Date submitted,Sent date,Received date"),
		table.Want("happened", "Returned", table.Date, "Returned date,Date returned,Response date,Reviewed,Date"),
		table.Want("text", "Notes", table.Text, "Reviewer notes,Comments,Remarks"),
	}
}

func rfiColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("number", "RFI", table.Code, "RFI no,RFI number,Number,"+numberAliases)),
		table.Require(table.Want("title", "Subject", table.Code, "Title,Question,Description")),
		table.Want("status", "Status", table.Code, "State"),
		table.Want("text", "Official response", table.Text, "Official answer,Answer,Response"),
		table.Want("by", "Ball in court", table.Code, "Assignees,Assigned to,Answered by"),
		table.Want("opened", "Date initiated", table.Date, "Initiated,Raised,Date raised,Created,Submitted,Date"),
		table.Want("happened", "Answered", table.Date, "Date answered,Response date,Date responded,Closed date,Date closed"),
	}
}

func deliveryColumns() []table.Column {
	return []table.Column{
		table.Want("number", "PO", table.Code, "PO no,PO number,Purchase order,Order,Order no,Delivery,Delivery no,Number,"+numberAliases),
		table.Want("line", "Line", table.Code, "Line no,PO line"),
		table.Require(table.Want("title", "Item", table.Code, "Material,Description,Goods,Product,Title")),
		table.Want("by", "Supplier", table.Code, "Vendor"),
		table.Want("unit", "Unit", table.Code, "UOM,Units"),
		table.Want("ordered", "Qty ordered", table.Number, "Quantity ordered,Ordered qty,Ordered,Quantity,Qty"),
		table.Want("needed", "Qty needed", table.Number, "Quantity needed,Qty required,Needed"),
		table.Want("arrived", "Qty received", table.Number, "Quantity received,Received qty,Qty delivered"),
		table.Want("damaged", "Qty damaged", table.Number, "Quantity damaged,Damaged,Qty rejected"),
		table.Want("promised", "Promised date", table.Date, "Promised,Expected,Expected date,ETA,Due,Due date"),
		table.Want("happened", "Received date", table.Date, "Date received,Received,Delivered,Delivery date,Date"),
		table.Want("ticket", "Ticket", table.Code, "Ticket no,Delivery ticket,Delivery note,Docket"),
		table.Want("status", "Status", table.Code, "State"),
		table.Want("condition", "Condition", table.Code, ""),
	}
}

func constraintColumns() []table.Column {
	return []table.Column{
		table.Require(table.Want("id", "Constraint", table.Code, "Constraint no,Constraint ID,Number,"+numberAliases)),
		table.Want("kind", "Kind", table.Code, "Category,Type,Constraint type"),
		table.Require(table.Want("title", "Title", table.Code, "Description,Constraint description,Summary,Issue")),
		table.Want("scope", "Scope", table.Text, "Applies to,Blocks,Affects"),
		table.Want("activity", "Activity", table.Code, "Activity ID,Activities"),
		table.Want("location", "Location", table.Code, "Area"),
		table.Want("blocking", "Blocking", table.YesNo, "Is blocking,Blocker,Hold"),
		table.Want("owner", "Owner", table.Code, "Responsible,Responsible party,Assigned to,Assignee"),
		table.Want("needed_by", "Needed by", table.Date, "Need by,Need by date,Required by,Due,Due date"),
		table.Want("promised", "Promised", table.Date, "Promised date,Promise date,Commitment date"),
		table.Want("raised", "Raised", table.Date, "Date raised,Date identified,Identified,Opened,Created"),
		table.Want("resolved", "Resolved", table.Date, "Date resolved,Resolved date,Cleared,Date cleared,Closed date,Date closed,Closed"),
		table.Want("status", "Status", table.Code, "State"),
	}
}
