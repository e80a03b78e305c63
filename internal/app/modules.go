package app

import (
	"github.com/holdpoint/holdpoint/internal/connector/connection"
	"github.com/holdpoint/holdpoint/internal/connector/llm"
	"github.com/holdpoint/holdpoint/internal/connector/mail"
	"github.com/holdpoint/holdpoint/internal/connector/notify"
	"github.com/holdpoint/holdpoint/internal/connector/webhook"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/capability"
	"github.com/holdpoint/holdpoint/internal/core/passkey"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/workspace/asset"
	"github.com/holdpoint/holdpoint/internal/workspace/contract"
	"github.com/holdpoint/holdpoint/internal/workspace/decision"
	"github.com/holdpoint/holdpoint/internal/workspace/drawing"
	"github.com/holdpoint/holdpoint/internal/workspace/logistics"
	"github.com/holdpoint/holdpoint/internal/workspace/lookahead"
	"github.com/holdpoint/holdpoint/internal/workspace/model"
	"github.com/holdpoint/holdpoint/internal/workspace/paper"
	"github.com/holdpoint/holdpoint/internal/workspace/project"
	"github.com/holdpoint/holdpoint/internal/workspace/room"
	"github.com/holdpoint/holdpoint/internal/workspace/schedule"
)

// modules is all that Holdpoint offers. Tools and pages are listed in this order.
func modules() []*action.Module {
	return []*action.Module{
		capability.Module,
		project.Module,
		decision.Module,
		paper.Module,
		contract.Module,
		model.Module,
		schedule.Module,
		lookahead.Module,
		llm.Module,
		logistics.Module,
		room.Module,
		asset.Module,
		drawing.Module,
		connection.Module,
		mail.Module,
		notify.Module,
		webhook.Module,
		approval.Module,
		ask.Module,
		passkey.Module,
		demo.Module,
	}
}
