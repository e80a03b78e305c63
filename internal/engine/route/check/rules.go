package check

// A rule is a name that programs match on, and where its limit comes from.
type rule struct{ name, source string }

const (
	fromProject  = "Project settings"
	fromPractice = "Trade practice"
	fromAISC     = "AISC Design Guide 2"
)

var (
	ruleConnected   = rule{"connected", "Model geometry"}
	ruleBranches    = rule{"branches", "Model geometry"}
	ruleFittings    = rule{"fittings", fromPractice}
	ruleBendAngle   = rule{"bend_angle", fromPractice}
	ruleBendRadius  = rule{"bend_radius", fromPractice}
	ruleTwist       = rule{"twist", fromPractice}
	ruleSelf        = rule{"self_clearance", "Model geometry"}
	ruleClash       = rule{"clash_cleared", "Model geometry"}
	ruleOtherClash  = rule{"other_clash", "Model geometry"}
	ruleClearance   = rule{"clearance", fromProject + ": insulation, hangers, working gap and fireproofing"}
	ruleKeepOut     = rule{"keep_out", "A person's constraint"}
	ruleApproved    = rule{"approved_route", "Another decision's approval"}
	ruleElectrical  = rule{"electrical_space", "NEC 110.26 (code)"}
	ruleUnbuilt     = rule{"unbuilt", "Model import"}
	ruleHeadroom    = rule{"headroom", "IBC 1003.3 (code), or the project's setting"}
	ruleCeiling     = rule{"ceiling", "The ceiling's height, and trade practice for lifting tiles"}
	ruleHangers     = rule{"hangers", "SMACNA practice for ducts; IPC Table 308.5 for pipes"}
	ruleTrayAccess  = rule{"tray_access", fromPractice}
	ruleSprinklers  = rule{"sprinklers", "NFPA 13, standard spray"}
	ruleSlope       = rule{"slope", "IPC Table 704.1 (code)"}
	ruleCapacity    = rule{"capacity", "The run's section; for ducts, ASHRAE Fundamentals equivalent diameter"}
	ruleAspect      = rule{"aspect_ratio", "ASHRAE Fundamentals (guidance)"}
	ruleVelocity    = rule{"velocity", "ASHRAE Applications, main duct limits for noise (guidance)"}
	ruleFriction    = rule{"friction", "US Veterans Affairs HVAC manual, medium pressure (guidance)"}
	rulePressure    = rule{"pressure_loss", "ASHRAE Fundamentals, duct design"}
	ruleOpening     = rule{"opening", "Model geometry"}
	ruleSignOff     = rule{"sign_off", "The engineer of record"}
	ruleFire        = rule{"fire_rating", "IBC 717 for ducts, IBC 714 for other services (code)"}
	ruleHoleDepth   = rule{"opening_depth", fromAISC}
	ruleHoleLength  = rule{"opening_length", fromAISC}
	ruleHoleTees    = rule{"opening_steel_left", fromAISC}
	ruleHoleSupport = rule{"opening_from_support", fromAISC}
	ruleHoleLoad    = rule{"opening_from_load", fromAISC}
	ruleHoleSpacing = rule{"opening_spacing", fromAISC}
)
