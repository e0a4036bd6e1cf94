package commands

// A command is a row here and a function in bot/internal/handle. Rows are listed in this order.
var (
	theBomb  = group{heading: "The bomb"}
	aModule  = group{heading: "A module"}
	claims   = group{heading: "Claims", turns: true}
	theQueue = group{heading: "The queue", turns: true}
	notes    = group{heading: "Notes"}
	votes    = group{heading: "Votes", turns: true}
	practice = group{heading: "Practice"}
	desks    = group{heading: "Desks"}
	scores   = group{heading: "Teams and scores"}
	forMods  = group{heading: "For mods", level: Mod}
)

// The commands under "The bomb".
var (
	Party = theBomb.add(Spec{
		Name: "party", Open: true, Arguments: "[KIND | stop]",
		Help: "Starts a bomb that the whole chat answers together, one question at a time, or a party of one module. Stop is for a mod, or its starter while nobody else has answered.",
	})
	Run = theBomb.add(Spec{
		Name: "run", Arguments: "[MISSION | COUNT [POOL]]",
		Help: "Starts a bomb of up to 11 modules, unless one is live. POOL is vanilla, mods, easy, medium, hard or needy. A mod may have 101, may list kinds (`wires*4 maze`, or `4*Wires 5:00 3X` as in the Dynamic Mission Generator), and may add any of: time 90m, strikes 5, seed 42, zen, timemode, practice, vs, party, [CCOverride] and its settings.",
	})
	Missions = theBomb.add(Spec{Name: "missions", Asks: true, Help: "Lists the missions, with their lengths."})
	Mission  = theBomb.add(Spec{Name: "mission", Target: AnyBomb, Asks: true, Help: "Names this bomb's mission."})
	Status   = theBomb.add(Spec{
		Name: "bomb status", Target: LiveBomb, Asks: true, Aliases: []string{"bomb", "status", "bomb time", "bomb timer", "bomb clock", "bomb info"},
		Help: "Shows the clock, strikes and solves.",
	})
	Edgework = theBomb.add(Spec{
		Name: "edgework", Target: AnyBomb, Asks: true, Aliases: []string{"bomb edgework"},
		Help: "Shows batteries and holders, indicators (* is lit), port plates and the serial number.",
	})
	Modules     = theBomb.add(Spec{Name: "modules", Target: AnyBomb, Asks: true, Help: "Lists the modules by number."})
	Unsolved    = theBomb.add(Spec{Name: "unsolved", Target: LiveBomb, Asks: true, Help: "Lists the unsolved modules."})
	Find        = theBomb.add(Spec{Name: "find", Target: LiveBomb, Asks: true, Arguments: "KIND", Aliases: []string{"search"}, Help: "Lists the modules of a kind."})
	RulesOf     = theBomb.add(Spec{Name: "rules", Asks: true, Arguments: "[KIND]", Help: "Says how a kind of module is solved. With no kind it is silent."})
	Manuals     = theBomb.add(Spec{Name: "manual", Asks: true, Arguments: "KIND", Help: "Links to a kind's manual."})
	Help        = theBomb.add(Spec{Name: "help", Asks: true, Arguments: "[mod]", Aliases: []string{"bomb help"}, Help: "Says how to play, or lists a mod's commands."})
	Log         = theBomb.add(Spec{Name: "log", Asks: true, Help: "Shows the last bomb's result."})
	ExplainLast = theBomb.add(Spec{Name: "explain", Asks: true, Arguments: "NUMBER", Help: "Explains that module of the last bomb to end, even while the next runs."})
)

// The commands under "A module".
var (
	Move = aModule.add(Spec{
		Name: "1 move", Target: AnyModule, Open: true, Arguments: "MOVE",
		Help: "Makes a move on module 1, and shows its display. It stops at the first strike or solve; a typo changes nothing. On a claimed module only the owner or a mod may move.",
	})
	View = aModule.add(Spec{
		Name: "1 view", Target: AnyModule, Asks: true,
		Aliases:  []string{"1 zoom", "1 show", "1 tilt", "1 superzoom", "1 viewpin", "1 colorblind", "1 colourblind"},
		Numbered: []string{"view"},
		Help:     "Shows its display. A move after zoom, show or tilt is made.",
	})
	Rules = aModule.add(Spec{
		Name: "1 rules", Target: AnyModule, Asks: true, Arguments: "[STEP]", Aliases: []string{"1 rule", "1 how"},
		Help: "Gives all that is needed to solve it. For a hard module it lists the steps, and with a step gives that step's method.",
	})
	Moves      = aModule.add(Spec{Name: "1 help", Target: AnyModule, Asks: true, Help: "Lists its moves."})
	Manual     = aModule.add(Spec{Name: "1 manual", Target: AnyModule, Asks: true, Numbered: []string{"manual"}, Help: "Links to its manual."})
	History    = aModule.add(Spec{Name: "1 history", Target: AnyModule, Asks: true, Arguments: "[PAGE]", Help: "Repeats what it has lately posted by itself. A boss has earlier pages, back to its first stage."})
	Points     = aModule.add(Spec{Name: "1 points", Target: AnyModule, Asks: true, Aliases: []string{"1 score"}, Help: "Says what it earns."})
	Cancel     = aModule.add(Spec{Name: "1 cancel", Target: UnsolvedModule, Numbered: []string{"cancel"}, Help: "Drops its waiting press. For the press's author or a mod."})
	CancelMine = aModule.add(Spec{Name: "cancel", Target: LiveBomb, Help: "Drops all of your waiting presses."})
	Explain    = aModule.add(Spec{
		Name: "1 explain", Target: AnyModule, Asks: true,
		Help: "Once it is solved or the bomb is over, shows the key values, and for a strike what was entered beside what was expected.",
	})
)

// The commands under "Claims".
var (
	Claim = claims.add(Spec{
		Name: "1 claim", Target: UnsolvedModule, Lenient: true,
		Aliases:  []string{"1 cv", "1 vc", "1 cvp", "1 claim view", "1 view claim", "1 claimview", "1 viewclaim"},
		Numbered: []string{"claim", "claim view", "view claim", "claimview", "viewclaim"},
		Help:     "Makes it yours, and shows it with the form of a move. A boss cannot be claimed.",
	})
	ClaimAny = claims.add(Spec{
		Name: "claimany", Target: LiveBomb, Arguments: "[all] [vanilla | mods] [easy | medium | hard]", Lenient: true,
		Aliases:   []string{"claim any", "claimanyview", "viewclaimany"},
		Shortcuts: map[string]string{"claim all": "all", "claimall": "all", "claimvan": "vanilla", "claimmod": "mods"},
		Help:      "Claims the quickest free module, or with all as many as you may hold. A newcomer gets a hard module only by adding hard, all or mods.",
	})
	FindClaim = claims.add(Spec{Name: "findclaim", Target: LiveBomb, Arguments: "KIND", Needs: "1 claim", Help: "Claims the first free module of a kind."})
	Unclaim   = claims.add(Spec{
		Name: "1 unclaim", Target: UnsolvedModule, Aliases: []string{"1 uc", "1 unc", "1 uncv"}, Numbered: []string{"unclaim", "release"},
		Help: "Gives it up. A mod may free anyone's, who then cannot claim it again.",
	})
	UnclaimAll = claims.add(Spec{Name: "unclaim all", Target: LiveBomb, Needs: "1 unclaim", Aliases: []string{"unclaimall"}, Help: "Gives up all of your modules and takes."})
	Take       = claims.add(Spec{
		Name: "1 take", Target: UnsolvedModule, Lenient: true,
		Help: "Asks for another's module. It is yours unless the owner looks, moves or says mine in time.",
	})
	CancelTake = claims.add(Spec{Name: "1 canceltake", Target: UnsolvedModule, Help: "Withdraws your take."})
	Mine       = claims.add(Spec{Name: "1 mine", Target: UnsolvedModule, Lenient: true, Help: "Keeps your module after a take."})
	Claims     = claims.add(Spec{Name: "claims", Target: LiveBomb, Asks: true, Arguments: "[NAME]", Help: "Lists who has which module, or one player's modules."})
	Player     = claims.add(Spec{Name: "1 player", Target: AnyModule, Asks: true, Help: "Says who has it."})
	Unclaimed  = claims.add(Spec{Name: "unclaimed", Target: LiveBomb, Asks: true, Help: "Lists the free modules."})
)

// The commands under "The queue".
var (
	Enqueue = theQueue.add(Spec{
		Name: "q", Target: UnsolvedModule, Arguments: "[NAME] !1 MOVE",
		Help: "Holds a move until it is called, which is how solves are paced for a boss. NAME is up to 12 letters or digits.",
	})
	Call = theQueue.add(Spec{
		Name: "call", Target: LiveBomb, Arguments: "[NAME | !1]",
		Help: "Runs the oldest queued move, unnamed ones first, or the oldest with that name or module, as its author's. It leaves a move whose solve would strike on a boss.",
	})
	CallAll = theQueue.add(Spec{Name: "callall", Target: LiveBomb, Arguments: "[NAME | !1]", Help: "Runs the queued moves in order, as `!call all` does. It stops at a strike."})
	CallNow = theQueue.add(Spec{
		Name: "callnow", Target: LiveBomb, Arguments: "[NAME | !1]", Needs: "call",
		Help: "Runs a move whatever the boss awaits. The boss's strike is then yours.",
	})
	Unqueue = theQueue.add(Spec{
		Name: "unq", Target: LiveBomb, Arguments: "[NAME | !1 | @PLAYER | all]",
		Aliases:   []string{"unqueue", "delq"},
		Shortcuts: map[string]string{"unqall": "all"},
		Help:      "Drops your queued moves, or those with that name or module. A mod who names some, or says all, drops anyone's.",
	})
	Queue = theQueue.add(Spec{Name: "queue", Target: LiveBomb, Asks: true, Aliases: []string{"showqueue", "showq", "listqueue"}, Help: "Lists the queued moves."})
)

// The commands under "Notes".
var (
	Notes = notes.add(Spec{
		Name: "notes1", Target: LiveBomb, Open: true, Arguments: "[TEXT]",
		Help: "Shows or replaces a shared note of up to 400 characters. There are four, `!notes1` to `!notes4`, cleared with the bomb.",
	})
	NotesAppend = notes.add(Spec{Name: "notes1append", Target: LiveBomb, Arguments: "TEXT", Help: "Adds to a note."})
	NotesClear  = notes.add(Spec{Name: "notes1clear", Target: LiveBomb, Aliases: []string{"clearnotes1"}, Help: "Empties a note."})
)

// The commands under "Votes".
var (
	VoteDetonate = votes.add(Spec{
		Name: "vote detonate", Target: LiveBomb, Needs: "vote", Aliases: []string{"vote explode", "bomb vote detonate", "bomb vote explode"},
		Help: "Starts a vote of 60 s to end the bomb.",
	})
	VoteSolve   = votes.add(Spec{Name: "1 votesolve", Target: UnsolvedModule, Needs: "vote", Help: "Starts a vote to solve it, for no points."})
	VoteUnclaim = votes.add(Spec{Name: "1 voteunclaim", Target: UnsolvedModule, Needs: "vote", Help: "Starts a vote to free it."})
	Vote        = votes.add(Spec{
		Name: "vote", Open: true, Arguments: "[yes | no | remove | time | cancel]", Aliases: []string{"bomb vote"},
		Help: "Votes, withdraws your vote, or shows the count and the time left. Cancel is for mods.",
	})
)

// The commands under "Practice".
var (
	Practice = practice.add(Spec{Name: "practice", Aliases: []string{"practise"}, Arguments: "[KIND | stop]", Help: "Starts a bomb of that module with no clock, limit or score, or ends it. While a bomb is live, the module goes on your desk."})
	Steps    = practice.add(Spec{Name: "1 steps", Target: UnsolvedModule, Asks: true, Aliases: []string{"steps"}, Help: "Lists the manual's steps, and marks those done."})
	Check    = practice.add(Spec{Name: "1 check", Target: UnsolvedModule, Arguments: "STEP VALUE", Help: "Says whether a value is right, or which slip gives it."})
	Hint     = practice.add(Spec{Name: "1 hint", Target: UnsolvedModule, Aliases: []string{"hint"}, Arguments: "[STEP]", Help: "For the first step not done: the manual's section, then the method, then the value."})
)

// The commands under "Desks".
var (
	Solo = desks.add(Spec{
		Name: "solo", Open: true, Needs: "my", Arguments: "[KIND | easy | medium | hard]",
		Help: "Puts a module on your own desk, under the real rules and for no points.",
	})
	My = desks.add(Spec{
		Name: "my", Target: AnyModule, Asks: true, Arguments: "[COMMAND]",
		Help: "Does at your desk what `!1 COMMAND` does on a bomb. There are also `!my edgework` and `!my bomb`.",
	})
	MyStop  = desks.add(Spec{Name: "my stop", Target: LiveBomb, Needs: "my", Help: "Gives up your desk's module."})
	Records = desks.add(Spec{
		Name: "records", Asks: true, Arguments: "[KIND]",
		Help: "Lists the quickest solo of each hard kind or, for one kind, the best three and your own.",
	})
)

// The commands under "Teams and scores".
var (
	Join     = scores.add(Spec{Name: "join", Open: true, Arguments: "[good | evil]", Help: "Joins a team, or else the smaller one."})
	Teams    = scores.add(Spec{Name: "teams", Asks: true, Help: "Shows both teams' health and players."})
	Rank     = scores.add(Spec{Name: "rank", Asks: true, Arguments: "[NAME | PLACE]", Help: "Shows a player's rank, points, solves and strikes in this channel."})
	Top      = scores.add(Spec{Name: "top", Asks: true, Arguments: "[today]", Help: "Lists the best players, or those of the last 12 hours."})
	ForgetMe = scores.add(Spec{Name: "forgetme", Open: true, Arguments: "[yes]", Help: "Deletes your name, ID, score, records and desk from this channel. During a bomb, it does so at the bomb's end."})
)

// The commands under "For mods".
var (
	Assign     = forMods.add(Spec{Name: "1 assign", Target: UnsolvedModule, Turns: true, Arguments: "NAME", Numbered: []string{"assign"}, Help: "Gives module 1 to a player."})
	Reset      = forMods.add(Spec{Name: "1 reset", Target: UnsolvedModule, Numbered: []string{"reset"}, Help: "Deals an unsolved module afresh. The claim stays; its waiting and queued moves go."})
	Solve      = forMods.add(Spec{Name: "1 solve", Target: UnsolvedModule, Numbered: []string{"solve"}, Help: "Solves it, for no points."})
	SolveBomb  = forMods.add(Spec{Name: "solvebomb", Target: LiveBomb, Needs: "1 solve", Help: "Solves every module, for no points."})
	Pause      = forMods.add(Spec{Name: "bomb pause", Target: LiveBomb, Help: "Stops the shared bomb's clocks and refuses its moves. Desks go on."})
	Resume     = forMods.add(Spec{Name: "bomb resume", Target: LiveBomb, Open: true, Aliases: []string{"bomb unpause"}, Help: "Lifts a mod's pause. Anyone may lift the pause after a restart."})
	Explode    = forMods.add(Spec{Name: "bomb explode", Target: LiveBomb, Aliases: []string{"bomb detonate"}, Help: "Ends the bomb."})
	Revive     = forMods.add(Spec{Name: "bomb revive", Target: AnyBomb, Help: "Brings an exploded bomb back, paused. It then earns no points."})
	AddTime    = forMods.add(Spec{Name: "bomb add time", Target: LiveBomb, Arguments: "TIME", Aliases: []string{"bomb add t"}, Help: "Adds time to the clock, such as 5m or 1h30m."})
	RemoveTime = forMods.add(Spec{Name: "bomb remove time", Target: LiveBomb, Arguments: "TIME", Aliases: []string{"bomb remove t"}, Help: "Takes time off the clock."})
	SetTime    = forMods.add(Spec{Name: "bomb set time", Target: LiveBomb, Arguments: "TIME", Aliases: []string{"bomb set t"}, Help: "Sets the clock."})
	AddStrike  = forMods.add(Spec{
		Name: "bomb add strike", Target: LiveBomb, Arguments: "[COUNT]", Aliases: []string{"bomb add strikes"},
		Help: "Adds a strike, which costs nobody points.",
	})
	RemoveStrike = forMods.add(Spec{
		Name: "bomb remove strike", Target: AnyBomb, Arguments: "[COUNT]", Aliases: []string{"bomb remove strikes"},
		Help: "Takes back the last strike and refunds its points. Once the bomb is over, it only refunds them.",
	})
	SetStrikeLimit = forMods.add(Spec{Name: "bomb set strikelimit", Target: LiveBomb, Arguments: "COUNT", Help: "Sets the strike that ends the bomb."})
	Strikes        = forMods.add(Spec{Name: "bomb strikes", Target: AnyBomb, Asks: true, Help: "Says who caused each strike."})
	Stop           = forMods.add(Spec{Name: "stop", Help: "Drops every waiting and queued move. Between bombs, it calls off an automatic next one."})
	Bench          = forMods.add(Spec{Name: "bench", Arguments: "[NAME [TIME]]", Help: "Keeps a viewer out of the game, for that long or for good. With no name, it lists the bench."})
	Unbench        = forMods.add(Spec{Name: "unbench", Arguments: "NAME", Help: "Lets them back in."})
	ClearDesk      = forMods.add(Spec{Name: "cleardesk", Arguments: "NAME", Help: "Takes the module off a viewer's desk."})
	BonusScore     = forMods.add(Spec{Name: "bonusscore", Arguments: "NAME POINTS", Help: "Adds to a player's points, or with -5 takes some."})
	ResetUser      = forMods.add(Spec{Name: "resetuser", Arguments: "NAME", Help: "Sets a player's points, solves and strikes to 0."})
	Forget         = forMods.add(Spec{Name: "forget", Arguments: "NAME", Help: "Does `!forgetme yes` for a viewer."})
	NewSeason      = forMods.add(Spec{
		Name: "bomb newseason", Level: Broadcaster, Arguments: "[yes]",
		Help: "For the broadcaster: writes a backup, names the winners, and sets everyone's points to 0. Regulars and records stay.",
	})
	Off = forMods.add(Spec{Name: "bomb off", Help: "Pauses everything, silences the bot and empties the overlay, until `!bomb on`."})
	On  = forMods.add(Spec{Name: "bomb on", Help: "Switches the bot on again."})
	Set = forMods.add(Spec{
		Name: "bomb set", Arguments: "KEY VALUE",
		Help: "Changes a setting of this channel for good. The value default gives it back to the config.",
	})
	Settings = forMods.add(Spec{Name: "bomb settings", Lenient: true, Help: "Lists the settings."})
)
