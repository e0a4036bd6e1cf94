package render

import (
	"cmp"
	"errors"
	"os"
	"strconv"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// refusals has the wording of each reason. The method fill says what each $name stands for.
var refusals = [event.Reasons]string{
	event.ModsOnly:         "only a mod can do that",
	event.TooFast:          "slow down: past ${command} in 10 s, the rest are not carried out",
	event.BotFault:         "that ran into a fault in the bot, and changed nothing. A mod can reset or solve the module",
	event.WaitsForDisk:     "your command waits for the disk. If the bot restarts first, type it again",
	event.DiskFull:         "the bot cannot write to its disk, so that changed nothing. The streamer can free some space",
	event.ScoresUnreadable: "the scores cannot be read just now",
	event.UnknownPlayer:    "nobody of that name has played here",

	event.NoBomb:         "no bomb is live. $start",
	event.AlreadyLive:    "a bomb is already live; !modules lists what is on it",
	event.MayNotRun:      "only a mod can start a bomb here",
	event.OptionsForMods: "only a mod can list kinds or add options. Try !run, !run 5 vanilla, or a name from !missions",
	event.TooManyModules: "only a mod can start a bomb of over $limit modules",
	event.OverrideUnused: "no module on that bomb takes the override in [ ]",
	event.IsPaused:       "the bomb is paused: $pause",
	event.AlreadyPaused:  "the bomb is already paused; !bomb resume sets it going",
	event.NotPaused:      "the bomb is not paused",
	event.StaysPaused:    "the bomb stays paused: $pause",
	event.BadTime:        "a time needs a unit and runs from 1s to 24h, as in 90s, 5m or 1h30m",
	event.ClockCountsUp:  "a zen bomb's clock counts up, so it needs no more time",
	event.ClockFull:      "the clock holds at most $time",
	event.NoStrike:       "there is no strike to remove",

	event.NoSuchModule:    "this bomb has $size, from !1; !modules lists them",
	event.AlreadySolved:   "#$n is already solved",
	event.NotExplainedYet: "#$n is explained once it is solved or the bomb is over",
	event.BadMove:         "#$n: $cause$try",
	event.RepeatedMove:    "$other has just made that move, so yours was not made. See !$n view",
	event.TimeNeverShown:  "#$n: the clock reads $clock and will not show that time",
	event.Busy:            "#$n is busy: $text ($other). Its author or a mod can !$n cancel",
	event.NoPress:         "#$n has no waiting press",
	event.NoOwnPress:      "you have no waiting press",
	event.NotYourPress:    "only $other or a mod can cancel that press",

	event.ClaimedByOther: "#$n is claimed by $other. Ask for it with !$n take",
	event.BossShared:     "#$n is a boss, which everyone shares: it cannot be claimed",
	event.ClaimLimit:     "you already have ${claim}. Solve one, or give one up with !$n unclaim",
	event.NoneFree:       "no module is free; !claims shows who has which",
	event.NotClaimed:     "#$n is not claimed",
	event.NotYourClaim:   "only $other or a mod can unclaim #$n",
	event.NoLogin:        "that is no Twitch login. Try !$n assign NAME",
	event.AlreadyAsked:   "$other has already asked for #$n",
	event.NobodyAsked:    "#$n is yours, and nobody has asked for it",
	event.TakeFailed:     "#$n stays with $other: $cause",

	event.QueueFull:     "the queue is full at $limit moves; !call runs the oldest",
	event.OwnQueueFull:  "the queue holds at most $limit moves of yours; !unq drops them",
	event.BadLabel:      "please give that move another name",
	event.LookQueued:    "that only looks, so it needs no queue",
	event.NotQueued:     "no such move is queued; !queue lists them",
	event.NotYourQueued: "you have no such move queued",
	event.StaysQueued:   "$other's move stays queued until it can run, or until !unq !$n: $cause",

	event.NoteTooLong:   "a note holds $limit characters, and this would be $count; it is unchanged",
	event.NoteOffensive: "that note would hold a word that the bot does not repeat; it is unchanged",
}

// refusalPriorities has the refusals that must outlast a backlog, since the player
// could not tell from silence what became of their command.
var refusalPriorities = map[event.Reason]chat.Priority{
	event.TooFast:      chat.Answer,
	event.DiskFull:     chat.Answer,
	event.RepeatedMove: chat.Answer,
	event.TakeFailed:   chat.Answer,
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
	return os.Expand(refusals[r.Reason], func(name string) string { return w.fill(r, name) })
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
		return minutes(r.Time)
	case "text":
		return r.Text
	case "cause":
		return w.refusal(r.Cause)
	case "try":
		return tryInstead(r)
	case "clock":
		return minutes(w.Status.Clock)
	case "size":
		return chat.Count(w.Status.Size, "module")
	case "pause":
		return WhyPaused(w.Status.Pause)
	case "start":
		return howToStart(w.Status)
	}
	return chat.Count(r.Count, name)
}

// tryInstead is the advice after a typo.
func tryInstead(r event.Refusal) string {
	switch typo, isTypo := errors.AsType[modules.Typo](r.Cause); {
	case !isTypo:
		return ""
	case typo.Try != "":
		return ". Try " + command(r.Module.Number, typo.Try)
	}
	return ". A move looks like " + command(r.Module.Number, r.Module.Kind.Example) + "; see " + command(r.Module.Number, "help")
}
