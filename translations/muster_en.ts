<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>advice</name>
    <message numerus="yes">
        <source>%n point(s) cannot be fought: %1</source>
        <translation>
            <numerusform>%n point cannot be fought: %1</numerusform>
            <numerusform>%n points cannot be fought: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both fought the same %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Both fought the same %n battle, with the same luck.</numerusform>
            <numerusform>Both fought the same %n battles, with the same luck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) may be as good.</source>
        <translation>
            <numerusform>%n other change may be as good.</numerusform>
            <numerusform>%n other changes may be as good.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) tried, all on the same luck.</source>
        <translation>
            <numerusform>%n change tried, all on the same luck.</numerusform>
            <numerusform>%n changes tried, all on the same luck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answer was confirmed on %n battle(s) that the search had not seen.</source>
        <translation>
            <numerusform>The answer was confirmed on %n battle that the search had not seen.</numerusform>
            <numerusform>The answer was confirmed on %n battles that the search had not seen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each point rests on at least %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Each point rests on at least %n battle, with the same luck.</numerusform>
            <numerusform>Each point rests on at least %n battles, with the same luck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From each point, %n copy(s) of the battle went on with other luck.</source>
        <translation>
            <numerusform>From each point, %n copy of the battle went on with other luck.</numerusform>
            <numerusform>From each point, %n copies of the battle went on with other luck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more promised less, and were not fought.</source>
        <translation>
            <numerusform>%n more promised less, and was not fought.</numerusform>
            <numerusform>%n more promised less, and were not fought.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>battletech</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) that strike all within %1</source>
        <translation>
            <numerusform>%n shell that strikes all within %1</numerusform>
            <numerusform>%n shells that strike all within %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message numerus="yes">
        <source>This battle is large, so Muster stopped after %n run(s). Use --runs for more.</source>
        <translation>
            <numerusform>This battle is large, so Muster stopped after %n run. Use --runs for more.</numerusform>
            <numerusform>This battle is large, so Muster stopped after %n runs. Use --runs for more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>combine</name>
    <message numerus="yes">
        <source>× %1 to hit × %n shot(s)</source>
        <translation>
            <numerusform>× %1 to hit × %n shot</numerusform>
            <numerusform>× %1 to hit × %n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the chance that %n shot(s) take that many</source>
        <translation>
            <numerusform>the chance that %n shot take that many</numerusform>
            <numerusform>the chance that %n shots take that many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n shot(s) hurt, %3 XP</source>
        <translation>
            <numerusform>%1: %2 of %n shot hurt, %3 XP</numerusform>
            <numerusform>%1: %2 of %n shots hurt, %3 XP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no target left for %n shot(s)</source>
        <translation>
            <numerusform>%1 has no target left for %n shot</numerusform>
            <numerusform>%1 has no target left for %n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slot %1 has room for %n item(s), so the rest are left out. Remove them.</source>
        <translation>
            <numerusform>The slot %1 has room for %n item, so the rest are left out. Remove them.</numerusform>
            <numerusform>The slot %1 has room for %n items, so the rest are left out. Remove them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s)</source>
        <translation>
            <numerusform>%n bolt</numerusform>
            <numerusform>%n bolts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message numerus="yes">
        <source>%n unit(s) got %1.</source>
        <translation>
            <numerusform>%n unit got %1.</numerusform>
            <numerusform>%n units got %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>empire</name>
    <message numerus="yes">
        <source>The board allows %n live mine(s) in the galaxy.</source>
        <translation>
            <numerusform>The board allows %n live mine in the galaxy.</numerusform>
            <numerusform>The board allows %n live mines in the galaxy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board allows one ship %n live mine(s).</source>
        <translation>
            <numerusform>The board allows one ship %n live mine.</numerusform>
            <numerusform>The board allows one ship %n live mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n man/men</source>
        <translation>
            <numerusform>%n man</numerusform>
            <numerusform>%n men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missile(s)</source>
        <translation>
            <numerusform>%n missile</numerusform>
            <numerusform>%n missiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n torpedo</numerusform>
            <numerusform>%n torpedoes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ion cannon(s)</source>
        <translation>
            <numerusform>%n ion cannon</numerusform>
            <numerusform>%n ion cannons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flux pod(s)</source>
        <translation>
            <numerusform>%n flux pod</numerusform>
            <numerusform>%n flux pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) of food</source>
        <translation>
            <numerusform>%n case of food</numerusform>
            <numerusform>%n cases of food</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n fighter</numerusform>
            <numerusform>%n fighters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decoy(s)</source>
        <translation>
            <numerusform>%n decoy</numerusform>
            <numerusform>%n decoys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n troop</numerusform>
            <numerusform>%n troops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zipper(s)</source>
        <translation>
            <numerusform>%n zipper</numerusform>
            <numerusform>%n zippers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jammer(s)</source>
        <translation>
            <numerusform>%n jammer</numerusform>
            <numerusform>%n jammers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n mine</numerusform>
            <numerusform>%n mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold</source>
        <translation>
            <numerusform>%n gold</numerusform>
            <numerusform>%n gold</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spy/spies</source>
        <translation>
            <numerusform>%n spy</numerusform>
            <numerusform>%n spies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n planet(s)</source>
        <translation>
            <numerusform>%n planet</numerusform>
            <numerusform>%n planets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chance(s) for each decoy</source>
        <translation>
            <numerusform>%n chance for each decoy</numerusform>
            <numerusform>%n chances for each decoy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n repair point(s)</source>
        <translation>
            <numerusform>%1 loses its %2, for %n repair point</numerusform>
            <numerusform>%1 loses its %2, for %n repair points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n tick(s)</source>
        <translation>
            <numerusform>%1 loses its %2, for %n tick</numerusform>
            <numerusform>%1 loses its %2, for %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s)</source>
        <translation>
            <numerusform>%1 is jammed for %n tick</numerusform>
            <numerusform>%1 is jammed for %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s), at severity %2</source>
        <translation>
            <numerusform>%1 is jammed for %n tick, at severity %2</numerusform>
            <numerusform>%1 is jammed for %n ticks, at severity %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n point(s)</source>
        <translation>
            <numerusform>%1 gains %n point</numerusform>
            <numerusform>%1 gains %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: hits on tick %2, and each decoy gets %n chance(s).</source>
        <translation>
            <numerusform>%1: hits on tick %2, and each decoy gets %n chance.</numerusform>
            <numerusform>%1: hits on tick %2, and each decoy gets %n chances.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>explorer</name>
    <message numerus="yes">
        <source>Best of the %n listed</source>
        <translation>
            <numerusform>The only one listed</numerusform>
            <numerusform>Best of the %n listed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fleet</name>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); nine in ten of them stay within the bands.</source>
        <translation>
            <numerusform>Lines are the means of %n battle; nine in ten of them stay within the bands.</numerusform>
            <numerusform>Lines are the means of %n battles; nine in ten of them stay within the bands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); the bands hold them all.</source>
        <translation>
            <numerusform>Lines are the means of %n battle; the bands hold them all.</numerusform>
            <numerusform>Lines are the means of %n battles; the bands hold them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>import</name>
    <message numerus="yes">
        <source>… and %n more such remark(s).</source>
        <translation>
            <numerusform>… and %n more such remark.</numerusform>
            <numerusform>… and %n more such remarks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) held no scan of a target:</source>
        <translation>
            <numerusform>%n message held no scan of a target:</numerusform>
            <numerusform>%n messages held no scan of a target:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden or filtered row(s) left out: %1. Show a row in the workbook to import it.</source>
        <translation>
            <numerusform>%n hidden or filtered row left out: %1. Show a row in the workbook to import it.</numerusform>
            <numerusform>%n hidden or filtered rows left out: %1. Show a row in the workbook to import it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n combat report(s) left out. Give each by itself.</source>
        <translation>
            <numerusform>%n combat report left out. Give each by itself.</numerusform>
            <numerusform>%n combat reports left out. Give each by itself.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>luck</name>
    <message numerus="yes">
        <source>%n simulated battle(s)</source>
        <translation>
            <numerusform>%n simulated battle</numerusform>
            <numerusform>%n simulated battles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::DiscrepancyBar</name>
    <message numerus="yes">
        <source>This plan and your catalogue have different figures for %Ln entry(s).</source>
        <translation>
            <numerusform>This plan and your catalogue have different figures for %Ln entry.</numerusform>
            <numerusform>This plan and your catalogue have different figures for %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Muster has newer figures for %Ln entry(s) of this plan.</source>
        <translation>
            <numerusform>Muster has newer figures for %Ln entry of this plan.</numerusform>
            <numerusform>Muster has newer figures for %Ln entries of this plan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::Notes</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s)…</source>
        <translation>
            <numerusform>%n more warning…</numerusform>
            <numerusform>%n more warnings…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::PlanTabs</name>
    <message numerus="yes">
        <source>Save the changes to %n plan(s)?</source>
        <translation>
            <numerusform>Save the changes to %n plan?</numerusform>
            <numerusform>Save the changes to %n plans?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::PlanView</name>
    <message numerus="yes">
        <source>Read %Ln scan(s).</source>
        <translation>
            <numerusform>Read %Ln scan.</numerusform>
            <numerusform>Read %Ln scans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ReplayTab</name>
    <message numerus="yes">
        <source>%Ln event(s) found.</source>
        <translation>
            <numerusform>%Ln event found.</numerusform>
            <numerusform>%Ln events found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::ReportDialog</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message numerus="yes">
        <source>%n battle(s), seed %1</source>
        <translation>
            <numerusform>%n battle, seed %1</numerusform>
            <numerusform>%n battles, seed %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ogame</name>
    <message numerus="yes">
        <source>Its missiles reach %n system(s) within their galaxy, and the target is further. Launch them from nearer.</source>
        <translation>
            <numerusform>Its missiles reach %n system within their galaxy, and the target is further. Launch them from nearer.</numerusform>
            <numerusform>Its missiles reach %n systems within their galaxy, and the target is further. Launch them from nearer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It includes %n for the interceptors.</source>
        <translation>
            <numerusform>It includes %n for the interceptors.</numerusform>
            <numerusform>It includes %n for the interceptors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Recycler(s)</source>
        <translation>
            <numerusform>%n Recycler</numerusform>
            <numerusform>%n Recyclers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>plan</name>
    <message numerus="yes">
        <source>… and %n more problem(s).</source>
        <translation>
            <numerusform>… and %n more problem.</numerusform>
            <numerusform>… and %n more problems.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>%n type</numerusform>
            <numerusform>%n types</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>planets4</name>
    <message numerus="yes">
        <source>The troops of %1 include %n drafted drone(s).</source>
        <translation>
            <numerusform>The troops of %1 include %n drafted drone.</numerusform>
            <numerusform>The troops of %1 include %n drafted drones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message numerus="yes">
        <source>%1, after %n round(s).</source>
        <translation>
            <numerusform>%1, after %n round.</numerusform>
            <numerusform>%1, after %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>report</name>
    <message numerus="yes">
        <source>… and %n more warning(s).</source>
        <translation>
            <numerusform>… and %n more warning.</numerusform>
            <numerusform>… and %n more warnings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more event(s), which the replay shows.</source>
        <translation>
            <numerusform>… and %n more event, which the replay shows.</numerusform>
            <numerusform>… and %n more events, which the replay shows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more group(s).</source>
        <translation>
            <numerusform>… and %n more group.</numerusform>
            <numerusform>… and %n more groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which the window shows.</source>
        <translation>
            <numerusform>… and %n more, which the window shows.</numerusform>
            <numerusform>… and %n more, which the window shows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>story</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which lost fewer.</source>
        <translation>
            <numerusform>… and %n more, which lost fewer.</numerusform>
            <numerusform>… and %n more, which lost fewer.</numerusform>
        </translation>
    </message>
</context>
</TS>
