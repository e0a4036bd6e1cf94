package render

import (
	"cmp"
	"errors"
	"os"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// refusals has the wording of each reason. The method fill says what each $name stands for.
// A part in < > is advice, which is left out if it names a command that is switched off.
var refusals = [event.Reasons]string{
	event.ModsOnly:         "only a mod can do that",
	event.TooFast:          "slow down: past ${command} in 10 s, the rest are not carried out",
	event.BotFault:         "that ran into a fault in the bot, and changed nothing. A mod can reset or solve the module",
	event.WaitsForDisk:     "your command waits for the disk. If the bot restarts first, type it again",
	event.DiskFull:         "the bot cannot write to its disk, so that changed nothing. The streamer can free some space",
	event.ScoresUnreadable: "the scores cannot be read just now",
	event.UnknownPlayer:    "nobody of that name has played here",

	event.NoBomb:         "no bomb is live$start",
	event.AlreadyLive:    "a bomb is already live<; !modules lists what is on it>",
	event.MayNotRun:      "only a $text can start a bomb here",
	event.UnknownBomb:    "that is no mission or kind of module. Try !run, !run 5 vanilla<, or a name from !missions>",
	event.OptionsForMods: "only a mod can list kinds or add options. Try !run, !run 5 vanilla<, or a name from !missions>",
	event.TooManyModules: "only a mod can start a bomb of over $limit modules",
	event.OverrideUnused: "no module on that bomb takes the override in [ ]",
	event.IsPaused:       "the bomb is paused: $pause",
	event.AlreadyPaused:  "the bomb is already paused; !bomb resume sets it going",
	event.NotPaused:      "the bomb is not paused",
	event.StaysPaused:    "the bomb stays paused: $pause",
	event.BadTime:        "a time needs a unit and runs from 1s to 24h, as in 90s, 5m or 1h30m",
	event.ClockCountsUp:  "a $mode bomb's clock counts up, so it needs no more time",
	event.ClockFull:      "the clock holds at most $time",
	event.NoStrike:       "there is no strike to remove",

	event.NoSuchModule:    "this bomb has $size, from !1<; !modules lists them>",
	event.AlreadySolved:   "#$n is already solved",
	event.NotExplainedYet: "#$n is explained once it is solved or the bomb is over",
	event.BadMove:         "#$n: $cause$try",
	event.RepeatedMove:    "$other has just made that move, so yours was not made<. See !$n view>",
	event.TimeNeverShown:  "#$n: the clock reads $clock and will not show that time",
	event.Busy:            "#$n is busy: $text ($other)<. Its author or a mod can !$n cancel>",
	event.NoPress:         "#$n has no waiting press",
	event.NoOwnPress:      "you have no waiting press",
	event.NotYourPress:    "only $other or a mod can cancel that press",

	event.ClaimedByOther: "#$n is claimed by $other<. Ask for it with !$n take>",
	event.BossShared:     "#$n is a boss, which everyone shares: it cannot be claimed",
	event.ClaimLimit:     "you already have ${claim}. Solve one<, or give one up with !$n unclaim>",
	event.NoneFree:       "no module is free<; !claims shows who has which>",
	event.NotClaimed:     "#$n is not claimed",
	event.NotYourClaim:   "only $other or a mod can unclaim #$n",
	event.NoLogin:        "that is no Twitch login. Try !$n assign NAME",
	event.AlreadyAsked:   "$other has already asked for #$n",
	event.NobodyAsked:    "#$n is yours, and nobody has asked for it",
	event.TakeFailed:     "#$n stays with $other: $cause",

	event.QueueFull:     "the queue is full at $limit moves<; !call runs the oldest>",
	event.OwnQueueFull:  "the queue holds at most $limit moves of yours<; !unq drops them>",
	event.BadLabel:      "please give that move another name",
	event.LookQueued:    "that only looks, so it needs no queue",
	event.NotQueued:     "no such move is queued<; !queue lists them>",
	event.NotYourQueued: "you have no such move queued",
	event.StaysQueued:   "$other's move stays queued until it can run<, or until !unq !$n>: $cause",

	event.NoteTooLong:   "a note holds $limit characters, and this would be $count; it is unchanged",
	event.NoteOffensive: "that note would hold a word that the bot does not repeat; it is unchanged",
	event.NoteLink:      "a note cannot hold a link; it is unchanged. If that was none, put a space after the dot",
	event.NoteOfAnother: "another viewer wrote some of that note, so a newcomer cannot replace it<. Add to it with !notes${count}append TEXT>",

	event.MayNotPlay:   "only a $text can play here just now<; anyone can look, as with !1 view>",
	event.ExtraMove:    "that also holds a move, so nothing was done. Type the move by itself, or after a ;",
	event.NoSuchKind:   "no kind of module has that name",
	event.NoLastBomb:   "no bomb has ended here yet",
	event.NoLastModule: "the last bomb had ${module}, from !explain 1",
	event.NoSuchPlace:  "only the first ${place} can be asked for<; !rank NAME shows anyone's>",

	event.OptionUnused:  "that mode has no use for $text; leave it out",
	event.ClockTooLow:   "the clock reads only $clock; take less<, or end the bomb with !bomb explode>",
	event.BadCount:      "that needs a number from 1 to $limit",
	event.NoStrikeLimit: "a $mode bomb has no strike limit",
	event.LimitTooLow:   "the bomb has ${strike}, so the limit must be higher<; !bomb remove strike takes one back>",
	event.NotExploded:   "only a bomb that has exploded can be revived, until the next one starts",
	event.RoomToRevive:  "a mod may still revive the last bomb. Try again in $time",

	event.PressLimit:  "you already have ${waiting move}. Wait for one<, or drop one with !$n cancel>",
	event.LockedOut:   "your last strike was past your share, so you can move again in $time. You can still look",
	event.OthersWork:  "that would wipe #$n, which another viewer is working on. Solve it as it is, or try again after $time without them",
	event.Barred:      "a mod or a vote took #$n from you, so you cannot have it again<. Try !claimany>",
	event.HeldTooLong: "you have had #$n for its whole allowance, so it goes to $other in $time. Solve it before then",
	event.NoTake:      "you have not asked for #$n",
	event.NoClaims:    "you have no module<; !claimany gives you one>",
	event.BossAwaits:  "a solve now could strike on #$n, which awaits its answer. Give that first<, or take the strike yourself with !callnow>",
	event.OutOfOrder:  "an earlier move of theirs on that module has to run first",

	event.VoteRunning:    "a vote is running for another $time. Type !vote yes or !vote no",
	event.VoteTooSoon:    "you can start another vote in $time. Anyone else can start one now",
	event.VoteFull:       "the first $limit ballots decide this vote, and they are in",
	event.BadBallot:      "type !vote yes or !vote no",
	event.BadBench:       "that command reads !bench NAME for good, or !bench NAME 10m for up to 1000h",
	event.ModBenched:     "a mod cannot be benched",
	event.NotBenched:     "nobody of that name is benched",
	event.BadBonus:       "that command reads !bonusscore NAME 5, or !bonusscore NAME -5",
	event.NoSettingValue: "add the value, or the word default<; !bomb settings lists them>",

	event.PracticeOnly:     "that is only for practice<, which !practice KIND starts between bombs>",
	event.PracticeLive:     "a practice bomb is live<; !practice stop ends it>",
	event.PracticeNotYours: "for another $time, only its starter or a mod can end this practice<. Join in with !1 hint>",
	event.NoPractice:       "no practice bomb is live",
	event.NeedyPractice:    "a needy module cannot be practised; leave it out",
	event.NoLesson:         "#$n has no steps",
	event.NoSuchStep:       "the steps of #$n are $text",
	event.NoStepYet:        "#$n has nothing to work out yet. Type !$n $text",
	event.StepComesLater:   "that step comes later: first type !$n $text",
	event.NoValue:          "add the value, as in !$n check $text VALUE",
	event.StepNeedsTime:    "that step depends on a time, as in !$n check $text",
	event.NoNextStage:      "#$n has had all of its stages<; !$n hint helps with the answer>",
	event.BossAwaitsInput:  "#$n awaits its answer before the next stage<; !$n hint helps with it>",

	event.BadTeam:  "type !join good or !join evil",
	event.HasTeam:  "you play for $text, and nobody changes sides during a bomb",
	event.TeamFull: "that team is full. A claim or a move still gets you a side",
}

// refusalPriorities has the refusals that must outlast a backlog, since the player
// could not tell from silence what became of their command.
var refusalPriorities = map[event.Reason]chat.Priority{
	event.TooFast:      chat.Answer,
	event.DiskFull:     chat.Answer,
	event.RepeatedMove: chat.Answer,
	event.TakeFailed:   chat.Answer,
	event.LockedOut:    chat.Answer,
	event.BotFault:     chat.MustSend,
	event.WaitsForDisk: chat.MustSend,
}

func (w *writer) refused(err error) {
	refusal, _ := asRefusal(err)
	w.mention(refusalPriorities[refusal.Reason], w.refusal(err))
}

func asRefusal(err error) (refusal event.Refusal, ok bool) {
	if refusal, ok = errors.AsType[event.Refusal](err); !ok {
		refusal.Reason, ok = errors.AsType[event.Reason](err)
	}
	return refusal, ok
}

func (w *writer) refusal(err error) string {
	r, ok := asRefusal(err)
	if !ok {
		return err.Error()
	}
	r.Module = cmp.Or(r.Module, w.Module)
	expand := func(template string) string {
		return os.Expand(template, func(name string) string { return w.fill(r, name) })
	}
	text := ""
	for rest := refusals[r.Reason]; rest != ""; {
		var plain, advice string
		plain, rest, _ = strings.Cut(rest, "<")
		advice, rest, _ = strings.Cut(rest, ">")
		text += expand(plain) + w.advice(expand(advice))
	}
	return text
}

// fill is the value of a $name in a refusal. Any other name is a noun for its Count.
func (w *writer) fill(r event.Refusal, name string) string {
	switch name {
	case "n":
		return strconv.Itoa(r.Module.Number)
	case "other":
		return Name(r.Other)
	case "count":
		return strconv.Itoa(r.Count)
	case "limit":
		return strconv.Itoa(r.Limit)
	case "time":
		return wait(r.Time)
	case "text":
		return r.Text
	case "cause":
		return w.refusal(r.Cause)
	case "try":
		return w.tryInstead(r)
	case "clock":
		return minutes(w.Status.Clock)
	case "size":
		return chat.Count(w.Status.Slots, "module")
	case "pause":
		return WhyPaused(w.Status.Pause)
	case "start":
		return w.howToStart(w.Status)
	case "mode":
		return w.Status.Mode
	}
	return chat.Count(r.Count, name)
}

// tryInstead is the advice after a typo.
func (w *writer) tryInstead(r event.Refusal) string {
	switch typo, isTypo := errors.AsType[modules.Typo](r.Cause); {
	case !isTypo:
		return ""
	case typo.Try != "":
		return ". Try " + strings.ReplaceAll(typo.Try, "!1", "!"+strconv.Itoa(r.Module.Number))
	}
	return ". A move looks like " + strings.ReplaceAll(r.Module.Kind.Example, "!1", "!"+strconv.Itoa(r.Module.Number)) + w.advice("; see "+command(r.Module.Number, "help"))
}
