package commands

// groups has the rows under each heading of the command reference.
var groups = []struct {
	heading string
	role    Role
	rows    []Spec
}{
	{"The bomb", Anyone, []Spec{
		{
			Name: Run, Arguments: "[MISSION | COUNT [POOL]]",
			Help: "Starts a bomb of up to 11 modules, unless one is live. POOL is vanilla, mods, easy, medium, hard or needy. A mod may have 101, may list kinds (wires*4 maze), and may add any of: time 90m, strikes 5, seed 42, zen, timemode, practice, vs, [CCOverride] and its settings.",
		},
		{Name: Missions, Lenient: true, Help: "Lists the missions, with their lengths."},
		{Name: Mission, Lenient: true, Help: "Names this bomb's mission."},
		{
			Name: Status, Lenient: true, Aliases: []string{"bomb", "status", "bomb time", "bomb timer", "bomb clock", "bomb info"},
			Help: "Shows the clock, strikes and solves.",
		},
		{
			Name: Edgework, Lenient: true, Aliases: []string{"bomb edgework"},
			Help: "Shows batteries and holders, indicators (* is lit), port plates and the serial number.",
		},
		{Name: Modules, Lenient: true, Help: "Lists the modules by number."},
		{Name: Unsolved, Lenient: true, Help: "Lists the unsolved modules."},
		{Name: Find, Arguments: "KIND", Aliases: []string{"search"}, Help: "Lists the modules of a kind."},
		{Name: Manuals, Arguments: "KIND", Help: "Links to a kind's manual."},
		{Name: Help, Lenient: true, Aliases: []string{"bomb help"}, Help: "Says how to play."},
		{Name: Log, Lenient: true, Help: "Shows the last bomb's result."},
		{Name: ExplainLast, Arguments: "NUMBER", Help: "Explains that module of the last bomb to end, even while the next runs."},
	}},
	{"A module", Anyone, []Spec{
		{
			Name: Move, Arguments: "MOVE",
			Help: "Makes a move on module 1, and shows its display. It stops at the first strike or solve; a typo changes nothing. On a claimed module only the owner or a mod may move.",
		},
		{
			Name: View, Lenient: true,
			Aliases:  []string{"1 zoom", "1 show", "1 tilt", "1 superzoom", "1 viewpin", "1 colorblind", "1 colourblind"},
			Numbered: []string{"view"},
			Help:     "Shows its display. A move after zoom, show or tilt is made.",
		},
		{Name: Moves, Lenient: true, Help: "Lists its moves."},
		{Name: Manual, Lenient: true, Numbered: []string{"manual"}, Help: "Links to its manual."},
		{Name: History, Lenient: true, Help: "Repeats what it has lately posted by itself."},
		{Name: Points, Lenient: true, Help: "Says what it earns."},
		{Name: Cancel, Numbered: []string{"cancel"}, Help: "Drops its waiting press. For the press's author or a mod."},
		{Name: CancelMine, Help: "Drops all of your waiting presses."},
		{
			Name: Explain, Lenient: true,
			Help: "Once it is solved or the bomb is over, shows the key values, and for a strike what was entered beside what was expected.",
		},
	}},
	{"Claims", Anyone, []Spec{
		{
			Name: Claim, Lenient: true,
			Aliases:  []string{"1 cv", "1 vc", "1 cvp", "1 claim view", "1 view claim", "1 claimview", "1 viewclaim"},
			Numbered: []string{"claim", "claim view", "view claim", "claimview", "viewclaim"},
			Help:     "Makes it yours, and shows it with an example move. A boss cannot be claimed.",
		},
		{
			Name: ClaimAny, Arguments: "[all] [vanilla | mods]", Lenient: true,
			Aliases:   []string{"claim any", "claimanyview", "viewclaimany"},
			Shortcuts: map[string]string{"claim all": "all", "claimall": "all", "claimvan": "vanilla", "claimmod": "mods"},
			Help:      "Claims the quickest free module, or with all as many as you may hold.",
		},
		{Name: FindClaim, Arguments: "KIND", Needs: Claim, Help: "Claims the first free module of a kind."},
		{
			Name: Unclaim, Aliases: []string{"1 uc", "1 unc", "1 uncv"}, Numbered: []string{"unclaim", "release"},
			Help: "Gives it up. A mod may free anyone's, who then cannot claim it again.",
		},
		{Name: UnclaimAll, Needs: Unclaim, Aliases: []string{"unclaimall"}, Help: "Gives up all of your modules."},
		{
			Name: Take, Lenient: true,
			Help: "Asks for another's module. It is yours unless the owner looks, moves or says mine in time.",
		},
		{Name: CancelTake, Help: "Withdraws your take."},
		{Name: Mine, Lenient: true, Help: "Keeps your module after a take."},
		{Name: Claims, Arguments: "[NAME]", Help: "Lists who has which module, or one player's modules."},
		{Name: Player, Lenient: true, Help: "Says who has it."},
		{Name: Unclaimed, Lenient: true, Help: "Lists the free modules."},
	}},
	{"The queue", Anyone, []Spec{
		{
			Name: Enqueue, Arguments: "[NAME] !1 MOVE",
			Help: "Holds a move until it is called, which is how solves are paced for a boss. NAME is up to 12 letters or digits.",
		},
		{
			Name: Call, Arguments: "[NAME | !1]",
			Help: "Runs the oldest queued move, unnamed ones first, or the oldest with that name or module, as its author's. It leaves a move whose solve would strike on a boss.",
		},
		{Name: CallAll, Arguments: "[NAME | !1]", Help: "Runs the queued moves in order, as !call all does. It stops at a strike."},
		{
			Name: CallNow, Arguments: "[NAME | !1]", Needs: Call,
			Help: "Runs a move whatever the boss awaits. The boss's strike is then yours.",
		},
		{
			Name: Unqueue, Arguments: "[NAME | !1 | @PLAYER | all]",
			Aliases:   []string{"unqueue", "delq"},
			Shortcuts: map[string]string{"unqall": "all"},
			Help:      "Drops your queued moves, or those with that name or module. A mod who names some, or says all, drops anyone's.",
		},
		{Name: Queue, Lenient: true, Aliases: []string{"showqueue", "showq", "listqueue"}, Help: "Lists the queued moves."},
	}},
	{"Notes", Anyone, []Spec{
		{
			Name: Notes, Arguments: "[TEXT]",
			Help: "Shows or replaces a shared note of up to 400 characters. There are four, !notes1 to !notes4, cleared with the bomb.",
		},
		{Name: NotesAppend, Arguments: "TEXT", Help: "Adds to a note."},
		{Name: NotesClear, Aliases: []string{"clearnotes1"}, Help: "Empties a note."},
	}},
	{"Votes", Anyone, []Spec{
		{
			Name: VoteDetonate, Needs: Vote, Aliases: []string{"vote explode", "bomb vote detonate", "bomb vote explode"},
			Help: "Starts a vote of 60 s to end the bomb.",
		},
		{Name: VoteSolve, Needs: Vote, Help: "Starts a vote to solve it, for no points."},
		{Name: VoteUnclaim, Needs: Vote, Help: "Starts a vote to free it."},
		{
			Name: Vote, Arguments: "[yes | no | cancel]", Aliases: []string{"bomb vote"},
			Help: "Votes, or shows the count. Cancel is for mods.",
		},
	}},
	{"Practice", Anyone, []Spec{
		{Name: Practice, Arguments: "[KIND | stop]", Help: "Starts a bomb of that module with no clock, limit or score, or ends it."},
		{Name: Steps, Lenient: true, Help: "Lists the manual's steps, and marks those done."},
		{Name: Check, Arguments: "STEP VALUE", Help: "Says whether a value is right, or which slip gives it."},
		{Name: Hint, Arguments: "[STEP]", Help: "For the first step not done: the manual's section, then the method, then the value."},
	}},
	{"Teams and scores", Anyone, []Spec{
		{Name: Join, Arguments: "[good | evil]", Help: "Joins a team, or else the smaller one."},
		{Name: Teams, Lenient: true, Help: "Shows both teams' health and players."},
		{Name: Rank, Arguments: "[NAME | PLACE]", Help: "Shows a player's rank, points, solves and strikes in this channel."},
		{Name: Top, Lenient: true, Help: "Lists the best players."},
	}},
	{"For mods", Mod, []Spec{
		{Name: Assign, Arguments: "NAME", Numbered: []string{"assign"}, Help: "Gives module 1 to a player."},
		{Name: Reset, Help: "Deals an unsolved module afresh. The claim stays; its waiting and queued moves go."},
		{Name: Solve, Help: "Solves it, for no points."},
		{Name: SolveBomb, Needs: Solve, Help: "Solves every module, for no points."},
		{Name: Pause, Help: "Stops every clock and refuses moves."},
		{Name: Resume, Aliases: []string{"bomb unpause"}, Help: "Lifts a mod's pause. Anyone may lift the pause after a restart."},
		{Name: Explode, Aliases: []string{"bomb detonate"}, Help: "Ends the bomb."},
		{Name: Revive, Help: "Brings an exploded bomb back, paused. It then earns no points."},
		{Name: AddTime, Arguments: "TIME", Aliases: []string{"bomb add t"}, Help: "Adds time to the clock, such as 5m or 1h30m."},
		{Name: RemoveTime, Arguments: "TIME", Aliases: []string{"bomb remove t"}, Help: "Takes time off the clock."},
		{Name: SetTime, Arguments: "TIME", Aliases: []string{"bomb set t"}, Help: "Sets the clock."},
		{
			Name: AddStrike, Arguments: "[COUNT]", Aliases: []string{"bomb add strikes"},
			Help: "Adds a strike, which costs nobody points.",
		},
		{
			Name: RemoveStrike, Arguments: "[COUNT]", Aliases: []string{"bomb remove strikes"},
			Help: "Takes back the last strike and refunds its points. Once the bomb is over, it only refunds them.",
		},
		{Name: SetStrikeLimit, Arguments: "COUNT", Help: "Sets the strike that ends the bomb."},
		{Name: Stop, Help: "Drops every waiting and queued move. Between bombs, it calls off an automatic next one."},
		{Name: Bench, Arguments: "NAME [TIME]", Help: "Keeps a viewer out of the game, for that long or for good."},
		{Name: Unbench, Arguments: "NAME", Help: "Lets them back in."},
		{Name: BonusScore, Arguments: "NAME POINTS", Help: "Adds to a player's points, or with -5 takes some."},
		{Name: ResetUser, Arguments: "NAME", Help: "Sets a player's points, solves and strikes to 0."},
		{
			Name: Set, Arguments: "KEY VALUE",
			Help: "Changes a setting of this channel for good. The value default gives it back to the config.",
		},
		{Name: Settings, Lenient: true, Help: "Lists the settings."},
	}},
}
