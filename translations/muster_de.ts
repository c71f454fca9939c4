<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>about</name>
    <message>
        <source>Libraries</source>
        <translation>Programmbibliotheken</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>Die Bibliothek</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Gemeinfrei</translation>
    </message>
    <message>
        <source>Random distributions</source>
        <translation>Zufallsverteilungen</translation>
    </message>
    <message>
        <source>Vector instructions</source>
        <translation>Vektorbefehle</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Arbeitsmappen</translation>
    </message>
    <message>
        <source>Share codes</source>
        <translation>Plancodes</translation>
    </message>
    <message>
        <source>Encodings and letter case</source>
        <translation>Zeichenkodierungen, Groß- und Kleinschreibung</translation>
    </message>
    <message>
        <source>Plans and other JSON</source>
        <translation>Pläne und anderes JSON</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message numerus="yes">
        <source>%n point(s) cannot be fought: %1</source>
        <translation>
            <numerusform>An %n Punkt ist kein Kampf möglich: %1</numerusform>
            <numerusform>An %n Punkten ist kein Kampf möglich: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>That plan is for %1. Choose one for this game.</source>
        <translation>Der gewählte Plan ist für %1. Wähle einen für dieses Spiel.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Der Bestand</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Für %1: %2</translation>
    </message>
    <message>
        <source>with a warning</source>
        <translation>mit Warnung</translation>
    </message>
    <message>
        <source>Click a point to apply it.</source>
        <translation>Klicke auf einen Punkt, um ihn zu übernehmen.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rows or types that the force may be made of.</source>
        <translation>Wähle 1 bis %1 Zeilen oder Typen, aus denen die Streitmacht bestehen darf.</translation>
    </message>
    <message>
        <source>%1 is neither a row of %2 nor a type of unit. %3</source>
        <translation>%1 ist weder eine Zeile von %2 noch ein Einheitentyp. %3</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>add %1 × %2</source>
        <translation>%1 × %2 hinzufügen</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Both win exactly as often.</source>
        <translation>Beide gewinnen genau gleich oft.</translation>
    </message>
    <message>
        <source>Too close to call: the win chances differ by %1 points.</source>
        <translation>Zu knapp für ein Urteil: Die Siegchancen unterscheiden sich um %1 Prozentpunkte.</translation>
    </message>
    <message>
        <source>“%1” wins more often, by %2 points.</source>
        <translation>„%1“ gewinnt öfter, um %2 Prozentpunkte.</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>With half its 95 % interval</source>
        <translation>Mit halbem 95-%-Intervall</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>They lose</source>
        <translation>Gegner verliert</translation>
    </message>
    <message>
        <source>Your force costs</source>
        <translation>Deine Streitmacht kostet</translation>
    </message>
    <message>
        <source>Their force costs</source>
        <translation>Gegnerische Streitmacht kostet</translation>
    </message>
    <message>
        <source>The chances are exact.</source>
        <translation>Die Chancen sind exakt.</translation>
    </message>
    <message numerus="yes">
        <source>Both fought the same %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Beide haben denselben Kampf mit demselben Würfelglück bestritten.</numerusform>
            <numerusform>Beide haben dieselben %n Kämpfe mit demselben Würfelglück bestritten.</numerusform>
        </translation>
    </message>
    <message>
        <source>your losses %1</source>
        <translation>deine Verluste %1</translation>
    </message>
    <message>
        <source>This battle is too large for advice to be worked out with a report. Ask for each kind by itself.</source>
        <translation>Dieser Kampf ist zu groß, um die Beratung für einen Bericht mitzuberechnen. Rufe jede Art einzeln ab.</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Billigste Streitmacht</translation>
    </message>
    <message>
        <source>Against the pinned plan</source>
        <translation>Vergleich mit dem angehefteten Plan</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>This plan has no numeric field %1. %2</source>
        <translation>Dieser Plan hat kein Zahlenfeld %1. %2</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>±%1</source>
        <translation>±%1</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>%1=</source>
        <translation>%1=</translation>
    </message>
    <message>
        <source>You all but always win, so changes are ranked by the losses that they save.</source>
        <translation>Du gewinnst so gut wie immer; die Änderungen sind daher nach den ersparten Verlusten geordnet.</translation>
    </message>
    <message>
        <source>No single change wins this, so they are ranked by what more the enemy loses.</source>
        <translation>Keine Einzeländerung bringt hier den Sieg; geordnet wird daher nach den zusätzlichen Verlusten des Gegners.</translation>
    </message>
    <message>
        <source>None of the changes that help has a price.</source>
        <translation>Keine der hilfreichen Änderungen hat einen Preis.</translation>
    </message>
    <message>
        <source>None of the changes that were tried helps.</source>
        <translation>Keine der geprüften Änderungen hilft.</translation>
    </message>
    <message>
        <source>No change clearly helps.</source>
        <translation>Keine Änderung hilft eindeutig.</translation>
    </message>
    <message>
        <source>Best for its cost: %1.</source>
        <translation>Am besten für den Preis: %1.</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Am besten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) may be as good.</source>
        <translation>
            <numerusform>%n andere Änderung ist vielleicht ebenso gut.</numerusform>
            <numerusform>%n andere Änderungen sind vielleicht ebenso gut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Single changes</source>
        <translation>Einzeländerungen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>= marks changes that are too close to tell apart</source>
        <translation>= markiert Änderungen, die zu dicht beieinanderliegen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Points of win chance</source>
        <translation>Prozentpunkte Siegchance</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Half the 95 % interval of the gain</source>
        <translation>Halbes 95-%-Intervall des Nutzens</translation>
    </message>
    <message>
        <source>What it adds to the cost of your side</source>
        <translation>Was sie deine Seite zusätzlich kostet</translation>
    </message>
    <message>
        <source>Per %1</source>
        <translation>Je %1</translation>
    </message>
    <message>
        <source>The gain for this much cost</source>
        <translation>Der Nutzen für Kosten in dieser Höhe</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) tried, all on the same luck.</source>
        <translation>
            <numerusform>%n Änderung geprüft.</numerusform>
            <numerusform>%n Änderungen geprüft, alle mit demselben Würfelglück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gains are points of win chance.</source>
        <translation>Der Nutzen ist in Prozentpunkten Siegchance angegeben.</translation>
    </message>
    <message>
        <source>Gains are mean losses (%1).</source>
        <translation>Der Nutzen ist in mittleren Verlusten angegeben (%1).</translation>
    </message>
    <message>
        <source>= marks a tie. Skills, research and orders have no price here.</source>
        <translation>= markiert einen Gleichstand. Fertigkeiten, Forschung und Befehle haben hier keinen Preis.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>This game counts no profit. Ask for the least cost or the least losses.</source>
        <translation>Dieses Spiel kennt keinen Gewinn. Suche nach den geringsten Kosten oder Verlusten.</translation>
    </message>
    <message>
        <source>Not everything has a stock limit, so only forces that cost up to %1 were tried.</source>
        <translation>Nicht alles hat einen begrenzten Bestand; geprüft wurden daher nur Streitkräfte, die bis zu %1 kosten.</translation>
    </message>
    <message>
        <source>No force that the game allows without a warning wins often enough.</source>
        <translation>Keine Streitmacht, die das Spiel ohne Warnung zulässt, gewinnt oft genug.</translation>
    </message>
    <message>
        <source>Out of stock, or unable to take part: %1.</source>
        <translation>Ohne Bestand oder nicht einsatzfähig: %1.</translation>
    </message>
    <message>
        <source>Without a price, and so taken to be free: %1.</source>
        <translation>Ohne Preis und daher als kostenlos gezählt: %1.</translation>
    </message>
    <message>
        <source>Nothing here has a price, so the cost is the number of units.</source>
        <translation>Hier hat nichts einen Preis; als Kosten zählt daher die Zahl der Einheiten.</translation>
    </message>
    <message>
        <source>Looking for a force that wins…</source>
        <translation>Siegreiche Streitmacht wird gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>The best so far: %1.</source>
        <translation>Bisher am besten: %1.</translation>
    </message>
    <message>
        <source>Nothing allowed wins %1 of the time. Allow other types or more stock, or ask for less.</source>
        <translation>Nichts Erlaubtes erreicht eine Siegchance von %1. Erlaube andere Typen oder mehr Bestand oder verlange weniger.</translation>
    </message>
    <message>
        <source>The search ended without a force that wins %1 of the time. Allow other types, or ask for less.</source>
        <translation>Die Suche fand keine Streitmacht mit einer Siegchance von %1. Erlaube andere Typen oder verlange weniger.</translation>
    </message>
    <message>
        <source>The cheapest force found that wins %1 of the time: %2.</source>
        <translation>Die billigste gefundene Streitmacht mit %1 Siegchance: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that win %1 of the time, this loses least: %2.</source>
        <translation>Von den gefundenen Streitkräften mit %1 Siegchance verliert am wenigsten: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that win %1 of the time, this profits most: %2.</source>
        <translation>Von den gefundenen Streitkräften mit %1 Siegchance bringt den größten Gewinn: %2.</translation>
    </message>
    <message>
        <source>What a win chance costs</source>
        <translation>Was eine Siegchance kostet</translation>
    </message>
    <message>
        <source>The best force found at each cost</source>
        <translation>Die beste gefundene Streitmacht für jeden Preis</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The answer&apos;s chance is exact.</source>
        <translation>Die Chance der Lösung ist exakt.</translation>
    </message>
    <message numerus="yes">
        <source>The answer was confirmed on %n battle(s) that the search had not seen.</source>
        <translation>
            <numerusform>Die Lösung wurde an %n Kampf bestätigt, den die Suche nicht kannte.</numerusform>
            <numerusform>Die Lösung wurde an %n Kämpfen bestätigt, die die Suche nicht kannte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Streitmacht</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>The mean cost of what is lost</source>
        <translation>Die mittleren Kosten der Verluste</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>%1 (with a warning)</source>
        <translation>%1 (mit Warnung)</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Break-even at %1</source>
        <translation>50:50 bei %1</translation>
    </message>
    <message>
        <source>Down: %1. Across: %2</source>
        <translation>Zeilen: %1. Spalten: %2</translation>
    </message>
    <message>
        <source>The battle cannot be fought at any of these values. %1</source>
        <translation>Bei keinem dieser Werte kann der Kampf stattfinden. %1</translation>
    </message>
    <message>
        <source>Your win chance stays near %1 throughout.</source>
        <translation>Deine Siegchance bleibt durchweg nahe %1.</translation>
    </message>
    <message>
        <source>You win half the time at about %1, and again at %2.</source>
        <translation>Bei etwa %1 gewinnst du jeden zweiten Kampf, ebenso bei %2.</translation>
    </message>
    <message>
        <source>You win half the time at about %1.</source>
        <translation>Bei etwa %1 gewinnst du jeden zweiten Kampf.</translation>
    </message>
    <message>
        <source>Your best chance is %1, at %2.</source>
        <translation>Deine beste Chance ist %1, bei %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each point rests on at least %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Jeder Punkt beruht auf mindestens %n Kampf mit demselben Würfelglück.</numerusform>
            <numerusform>Jeder Punkt beruht auf mindestens %n Kämpfen mit demselben Würfelglück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win chance in the course of battle %1</source>
        <translation>Siegchance im Verlauf von Kampf %1</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Nach Runde</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Umschwung</translation>
    </message>
    <message>
        <source>Battle %1 had no turning point: its end was never much in doubt.</source>
        <translation>Kampf %1 hatte keinen Wendepunkt: Sein Ausgang stand nie ernsthaft infrage.</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>in Runde %1</translation>
    </message>
    <message>
        <source>in rounds %1 to %2</source>
        <translation>in den Runden %1 bis %2</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Battle %1 turned %2: your win chance went from %3 to %4.</source>
        <translation>Kampf %1 kippte %2: Deine Siegchance ging von %3 auf %4.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message numerus="yes">
        <source>From each point, %n copy(s) of the battle went on with other luck.</source>
        <translation>
            <numerusform>Von jedem Punkt aus lief %n Kopie des Kampfes mit anderem Würfelglück weiter.</numerusform>
            <numerusform>Von jedem Punkt aus liefen %n Kopien des Kampfes mit anderem Würfelglück weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message>
        <source>&gt;%1</source>
        <translation>&gt;%1</translation>
    </message>
    <message>
        <source>More units</source>
        <translation>Mehr Einheiten</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Skills and research</source>
        <translation>Fertigkeiten und Forschung</translation>
    </message>
    <message>
        <source>Orders and range</source>
        <translation>Befehle und Distanz</translation>
    </message>
    <message>
        <source>In this game units carry no equipment. Ask for the cheapest force instead.</source>
        <translation>In diesem Spiel tragen Einheiten keine Ausrüstung. Frag stattdessen nach der billigsten Streitmacht.</translation>
    </message>
    <message>
        <source>There is nobody to equip yet. Add some units to your side.</source>
        <translation>Es gibt noch niemanden auszurüsten. Füge deiner Seite Einheiten hinzu.</translation>
    </message>
    <message>
        <source>Nothing at hand does better than what they carry. Your win chance is %1.</source>
        <translation>Nichts Verfügbares ist besser als das, was sie tragen. Deine Siegchance ist %1.</translation>
    </message>
    <message>
        <source>Your win chance goes from %1 to %2, and your side&apos;s cost changes by %3.</source>
        <translation>Deine Siegchance geht von %1 auf %2, und die Kosten deiner Seite ändern sich um %3.</translation>
    </message>
    <message>
        <source>%1 a round (%2)</source>
        <translation>%1 je Runde (%2)</translation>
    </message>
    <message>
        <source>lasts %1 longer</source>
        <translation>hält %1 länger durch</translation>
    </message>
    <message>
        <source>lasts %1 less long</source>
        <translation>hält %1 kürzer durch</translation>
    </message>
    <message>
        <source>does not go with the rest of this slot</source>
        <translation>passt nicht zum Rest dieses Platzes</translation>
    </message>
    <message>
        <source>no change here</source>
        <translation>ändert hier nichts</translation>
    </message>
    <message>
        <source>It keeps to what you own.</source>
        <translation>Es bleibt bei dem, was du besitzt.</translation>
    </message>
    <message>
        <source>It keeps to what you own, and adds at most %1 to your side&apos;s cost.</source>
        <translation>Es bleibt bei dem, was du besitzt, und erhöht die Kosten deiner Seite um höchstens %1.</translation>
    </message>
    <message>
        <source>It adds at most %1 to your side&apos;s cost.</source>
        <translation>Es erhöht die Kosten deiner Seite um höchstens %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more promised less, and were not fought.</source>
        <translation>
            <numerusform>%n weitere versprach weniger und wurde nicht ausgefochten.</numerusform>
            <numerusform>%n weitere versprachen weniger und wurden nicht ausgefochten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance at least</source>
        <translation>Chance mind.</translation>
    </message>
    <message>
        <source>A battle that leaves loot behind counts as a failure.</source>
        <translation>Ein Kampf, der Beute zurücklässt, zählt als Misserfolg.</translation>
    </message>
    <message>
        <source>Both succeed exactly as often.</source>
        <translation>Beide haben genau gleich oft Erfolg.</translation>
    </message>
    <message>
        <source>Too close to call: the chances of success differ by %1 points.</source>
        <translation>Zu knapp für ein Urteil: Die Erfolgschancen unterscheiden sich um %1 Prozentpunkte.</translation>
    </message>
    <message>
        <source>“%1” succeeds more often, by %2 points.</source>
        <translation>„%1“ hat öfter Erfolg, um %2 Prozentpunkte.</translation>
    </message>
    <message>
        <source>%1: no clear change</source>
        <translation>%1: keine klare Änderung</translation>
    </message>
    <message>
        <source>%1 %2 points</source>
        <translation>%1 %2 Punkte</translation>
    </message>
    <message>
        <source>Nothing at hand does better than what they carry. Your chance of success is %1.</source>
        <translation>Nichts Verfügbares ist besser als das, was sie tragen. Deine Erfolgschance ist %1.</translation>
    </message>
    <message>
        <source>Your chance of success goes from %1 to %2, and your side&apos;s cost changes by %3.</source>
        <translation>Deine Erfolgschance geht von %1 auf %2, und die Kosten deiner Seite ändern sich um %3.</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Überlebenschance</translation>
    </message>
    <message>
        <source>Chance to deny a profit</source>
        <translation>Chance, den Gewinn zu verwehren</translation>
    </message>
    <message>
        <source>Success is that your side is not wiped out.</source>
        <translation>Erfolg heißt, dass deine Seite nicht vernichtet wird.</translation>
    </message>
    <message>
        <source>Success is that the attackers make no profit, even with the debris.</source>
        <translation>Erfolg heißt, dass die Angreifer selbst mit den Trümmern keinen Gewinn machen.</translation>
    </message>
    <message>
        <source>You all but always succeed, so changes are ranked by the losses that they save.</source>
        <translation>Du hast so gut wie immer Erfolg; die Änderungen sind daher nach den ersparten Verlusten geordnet.</translation>
    </message>
    <message>
        <source>No single change succeeds, so they are ranked by what more the enemy loses.</source>
        <translation>Keine Einzeländerung bringt den Erfolg; geordnet wird daher nach den zusätzlichen Verlusten des Gegners.</translation>
    </message>
    <message>
        <source>Your win chance rises to about %1.</source>
        <translation>Deine Siegchance steigt auf etwa %1.</translation>
    </message>
    <message>
        <source>Your chance of success rises to about %1.</source>
        <translation>Deine Erfolgschance steigt auf etwa %1.</translation>
    </message>
    <message>
        <source>%1, if theirs is unknown: no choice succeeds, and %2 loses least.</source>
        <translation>%1, wenn die Wahl des Gegners unbekannt ist: Nichts hat Erfolg, und %2 verliert am wenigsten.</translation>
    </message>
    <message>
        <source>%1, if theirs is unknown: %2 is best, with %3 on average and %4 at worst.</source>
        <translation>%1, wenn die Wahl des Gegners unbekannt ist: %2 ist am besten, mit %3 im Mittel und %4 im schlechtesten Fall.</translation>
    </message>
    <message>
        <source>%1 is safest, with %2 at worst.</source>
        <translation>%1 ist am sichersten, mit %2 im schlechtesten Fall.</translation>
    </message>
    <message>
        <source>Points of the chance of success</source>
        <translation>Prozentpunkte Erfolgschance</translation>
    </message>
    <message>
        <source>Gains are points of the chance of success.</source>
        <translation>Der Nutzen ist in Prozentpunkten Erfolgschance angegeben.</translation>
    </message>
    <message>
        <source>%1 (with %2)</source>
        <translation>%1 (mit %2)</translation>
    </message>
    <message>
        <source>no units</source>
        <translation>keine Einheiten</translation>
    </message>
    <message>
        <source>%1 is not a group of this side. %2</source>
        <translation>%1 ist keine Gruppe dieser Seite. %2</translation>
    </message>
    <message>
        <source>Only the attackers of a fleet game carry loot. Ask without it.</source>
        <translation>Nur die Angreifer eines Flottenspiels tragen Beute fort. Frage ohne diese Bedingung.</translation>
    </message>
    <message>
        <source>Left as they are, and not in the cost: %1.</source>
        <translation>Unverändert und nicht in den Kosten enthalten: %1.</translation>
    </message>
    <message>
        <source>Looking for a force that succeeds…</source>
        <translation>Erfolgreiche Streitmacht wird gesucht&#xa0;…</translation>
    </message>
    <message>
        <source>Nothing allowed succeeds %1 of the time. Allow other types or more stock, or ask for less.</source>
        <translation>Nichts Erlaubtes erreicht eine Erfolgschance von %1. Erlaube andere Typen oder mehr Bestand oder verlange weniger.</translation>
    </message>
    <message>
        <source>The search ended without a force that succeeds %1 of the time. Allow other types, or ask for less.</source>
        <translation>Die Suche fand keine Streitmacht mit einer Erfolgschance von %1. Erlaube andere Typen oder verlange weniger.</translation>
    </message>
    <message>
        <source>The cheapest force found that succeeds %1 of the time: %2.</source>
        <translation>Die billigste gefundene Streitmacht mit %1 Erfolgschance: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that succeed %1 of the time, this loses least: %2.</source>
        <translation>Von den gefundenen Streitkräften mit %1 Erfolgschance verliert am wenigsten: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that succeed %1 of the time, this profits most: %2.</source>
        <translation>Von den gefundenen Streitkräften mit %1 Erfolgschance bringt den größten Gewinn: %2.</translation>
    </message>
    <message>
        <source>With the debris</source>
        <translation>Mit Trümmern</translation>
    </message>
    <message>
        <source>What a chance of success costs</source>
        <translation>Was eine Erfolgschance kostet</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Gewinn mit Trümmern</translation>
    </message>
    <message>
        <source>Best: %1 for %2</source>
        <translation>Am besten: %1 für %2</translation>
    </message>
    <message>
        <source>%1 stays near %2 throughout.</source>
        <translation>%1 bleibt durchweg nahe %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 up to %3, at %4.</source>
        <translation>%1 reicht von %2 bis zu %3, bei %4.</translation>
    </message>
    <message>
        <source>In each cell, “%1” stands over “%2”. The tint changes at break-even.</source>
        <translation>In jeder Zelle steht „%1“ über „%2“. Bei 50:50 wechselt die Farbe.</translation>
    </message>
    <message>
        <source>Your chance of success stays near %1 throughout.</source>
        <translation>Deine Erfolgschance bleibt durchweg nahe %1.</translation>
    </message>
    <message>
        <source>You succeed half the time at about %1, and again at %2.</source>
        <translation>Bei etwa %1 hast du in jedem zweiten Kampf Erfolg, ebenso bei %2.</translation>
    </message>
    <message>
        <source>You succeed half the time at about %1.</source>
        <translation>Bei etwa %1 hast du in jedem zweiten Kampf Erfolg.</translation>
    </message>
</context>
<context>
    <name>battletech</name>
    <message>
        <source>Its category, %1, is not known, and was taken for Support. Set it by editing the entry.</source>
        <translation>Die Kategorie %1 ist unbekannt und wurde als Unterstützung gelesen. Lege sie im Eintrag fest.</translation>
    </message>
    <message>
        <source>Effects left out: %1</source>
        <translation>Ausgelassene Effekte: %1</translation>
    </message>
    <message>
        <source>Its ComponentType, %1, is not known, so it was taken for gear. Check that line of the file.</source>
        <translation>Der ComponentType %1 ist unbekannt und wurde als Ausrüstung gelesen. Prüfe diese Zeile der Datei.</translation>
    </message>
    <message>
        <source>It fires no shots. Whatever else it does, such as shooting down missiles, is left out.</source>
        <translation>Die Waffe gibt keine Schüsse ab. Was sie sonst tut, etwa Raketen abschießen, bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>%1 is no StatisticEffect.</source>
        <translation>%1 ist kein StatisticEffect.</translation>
    </message>
    <message>
        <source>%1 plays no part in Muster&apos;s fights.</source>
        <translation>%1 spielt in Musters Kämpfen keine Rolle.</translation>
    </message>
    <message>
        <source>%1 uses the operation %2, which Muster lacks.</source>
        <translation>%1 nutzt die Operation %2, die Muster nicht kennt.</translation>
    </message>
    <message>
        <source>%1 has a trigger or a target that Muster lacks.</source>
        <translation>%1 hat einen Auslöser oder ein Ziel, das Muster nicht kennt.</translation>
    </message>
    <message>
        <source>Its Description.Id is empty, as in a template.</source>
        <translation>Description.Id ist leer, wie in einer Vorlage.</translation>
    </message>
    <message>
        <source>It is only part of a definition, and %1, which it would change, is neither among these files nor in the catalogue. Import the two together.</source>
        <translation>Das ist nur ein Teil einer Definition. Er würde %1 ändern, was weder in diesen Dateien noch im Katalog steht. Importiere beides zusammen.</translation>
    </message>
    <message>
        <source>It defines no weapon, ammunition, gear, unit, chassis or movement.</source>
        <translation>Die Datei definiert weder Waffe, Munition, Ausrüstung, Einheit, Chassis noch Bewegung.</translation>
    </message>
    <message>
        <source>It is empty. Check that it is the right file.</source>
        <translation>Die Datei ist leer. Prüfe, ob es die richtige ist.</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>Nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3. Mend the file there, or get it again.</source>
        <translation>Zeile %1, Spalte %2: %3. Korrigiere die Datei dort oder besorge sie neu.</translation>
    </message>
    <message>
        <source>this is past the limit of %1</source>
        <translation>das überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>Dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>Die Datei endet zu früh</translation>
    </message>
    <message>
        <source>a name in quotation marks, or a closing brace, should come here</source>
        <translation>Hier sollte ein Name in Anführungszeichen oder eine schließende geschweifte Klammer stehen</translation>
    </message>
    <message>
        <source>a colon should come here</source>
        <translation>Hier sollte ein Doppelpunkt stehen</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a number, a text in quotation marks, true, false or null should come here</source>
        <translation>Hier sollte eine Zahl, ein Text in Anführungszeichen, true, false oder null stehen</translation>
    </message>
    <message>
        <source>These hardpoints are of no known category, and were taken for Support: %1.</source>
        <translation>Diese Aufhängungen haben keine bekannte Kategorie und wurden als Unterstützung gelesen: %1.</translation>
    </message>
    <message>
        <source>No chassis among these files or in the catalogue uses it. Import it with one.</source>
        <translation>Kein Chassis in diesen Dateien oder im Katalog nutzt die Datei. Importiere sie zusammen mit einem.</translation>
    </message>
    <message>
        <source>Its chassis is neither among these files nor in the catalogue. Import it together with: %1.</source>
        <translation>Das Chassis steht weder in diesen Dateien noch im Katalog. Importiere die Einheit zusammen mit: %1.</translation>
    </message>
    <message>
        <source>It goes without these, which are neither among the usable files nor in the catalogue: %1.</source>
        <translation>Der Einheit fehlt, was weder in den brauchbaren Dateien noch im Katalog steht: %1.</translation>
    </message>
    <message>
        <source>Its movement file, %1, is missing, so its speed is estimated as that of the %2.</source>
        <translation>Die Bewegungsdatei %1 fehlt; das Tempo ist daher nach dem Vorbild von %2 geschätzt.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Angreifer siegen</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Verteidiger siegen</translation>
    </message>
    <message>
        <source>Attackers win, the rest being disarmed</source>
        <translation>Angreifer siegen, Rest entwaffnet</translation>
    </message>
    <message>
        <source>Defenders win, the rest being disarmed</source>
        <translation>Verteidiger siegen, Rest entwaffnet</translation>
    </message>
    <message>
        <source>Neither side can fight on</source>
        <translation>Keine Seite kann weiterkämpfen</translation>
    </message>
    <message>
        <source>Undecided at the round limit</source>
        <translation>Am Rundenlimit unentschieden</translation>
    </message>
    <message>
        <source>Has a contact before the enemy</source>
        <translation>Hat vor dem Gegner Kontakt</translation>
    </message>
    <message>
        <source>Fires first</source>
        <translation>Feuert zuerst</translation>
    </message>
    <message>
        <source>Round of its first contact</source>
        <translation>Runde des ersten Kontakts</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Verursachter Schaden</translation>
    </message>
    <message>
        <source>Tons lost</source>
        <translation>Verlorene Tonnen</translation>
    </message>
    <message>
        <source>Injuries to pilots</source>
        <translation>Verletzungen der Piloten</translation>
    </message>
    <message>
        <source>Armor and structure</source>
        <translation>Panzerung und Struktur</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Hitze</translation>
    </message>
    <message>
        <source>Instability</source>
        <translation>Instabilität</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Rear armor</source>
        <translation>Rückenpanzerung</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Contacts gained</source>
        <translation>Neue Kontakte</translation>
    </message>
    <message>
        <source>Contacts lost</source>
        <translation>Verlorene Kontakte</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegungen</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Weapons fired</source>
        <translation>Abgefeuerte Waffen</translation>
    </message>
    <message>
        <source>Hits by location</source>
        <translation>Treffer nach Zone</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Kritische Treffer</translation>
    </message>
    <message>
        <source>Locations lost</source>
        <translation>Verlorene Zonen</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Marks left by hits</source>
        <translation>Markierungen durch Treffer</translation>
    </message>
    <message>
        <source>Mechs made unsteady</source>
        <translation>Wankende Mechs</translation>
    </message>
    <message>
        <source>Knockdowns</source>
        <translation>Stürze</translation>
    </message>
    <message>
        <source>Overheating</source>
        <translation>Überhitzung</translation>
    </message>
    <message>
        <source>Shutdowns</source>
        <translation>Abschaltungen</translation>
    </message>
    <message>
        <source>Sensor Locks</source>
        <translation>Sensorerfassungen</translation>
    </message>
    <message>
        <source>Units put out</source>
        <translation>Ausgeschaltete Einheiten</translation>
    </message>
    <message>
        <source>%1 sees %2 at %3</source>
        <translation>%1 sieht %2 auf %3</translation>
    </message>
    <message>
        <source>%2 slips from sight; %1 keeps a blip at %3: %4</source>
        <translation>%2 gerät außer Sicht; %1 behält ein Echo auf %3: %4</translation>
    </message>
    <message>
        <source>%1 has %2 on sensors at %3: %4</source>
        <translation>%1 ortet %2 auf %3: %4</translation>
    </message>
    <message>
        <source>%1 stands still</source>
        <translation>%1 bleibt stehen</translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation>%1 bewegt sich %2</translation>
    </message>
    <message>
        <source>%1 jumps %2</source>
        <translation>%1 springt %2</translation>
    </message>
    <message>
        <source>%1 sprints %2</source>
        <translation>%1 sprintet %2</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 fährt wieder hoch</translation>
    </message>
    <message>
        <source>after getting up</source>
        <translation>nach dem Aufstehen</translation>
    </message>
    <message>
        <source>(evasion %1)</source>
        <translation>(Ausweichen %1)</translation>
    </message>
    <message>
        <source>%1 and braces</source>
        <translation>%1 und wappnet sich</translation>
    </message>
    <message>
        <source>%1 and locks on to %2</source>
        <translation>%1 und erfasst %2</translation>
    </message>
    <message>
        <source>%1 and fires at %2</source>
        <translation>%1 und feuert auf %2</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3</source>
        <translation>%1 attackiert %2 auf %3</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from its left</source>
        <translation>%1 attackiert %2 auf %3, von links</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from its right</source>
        <translation>%1 attackiert %2 auf %3, von rechts</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from behind</source>
        <translation>%1 attackiert %2 auf %3, von hinten</translation>
    </message>
    <message>
        <source>with a called shot</source>
        <translation>mit einem gezielten Schuss</translation>
    </message>
    <message>
        <source>with a Precision Strike</source>
        <translation>mit einem Präzisionsschlag</translation>
    </message>
    <message>
        <source>%1 hits with %2 of %3</source>
        <translation>%1 trifft mit %2 von %3</translation>
    </message>
    <message>
        <source>%1 gets no lock, and holds its missiles</source>
        <translation>%1 erfasst das Ziel nicht und hält die Raketen zurück</translation>
    </message>
    <message>
        <source>%1 is out of ammunition</source>
        <translation>%1 hat keine Munition mehr</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 trifft</translation>
    </message>
    <message>
        <source>%1 misses</source>
        <translation>%1 verfehlt</translation>
    </message>
    <message>
        <source>%1, rear</source>
        <translation>%1, hinten</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2 armor left</source>
        <translation>%1: noch %2 Panzerung</translation>
    </message>
    <message>
        <source>%1: %2 structure left</source>
        <translation>%1: noch %2 Struktur</translation>
    </message>
    <message>
        <source>Critical hit: %1 is damaged</source>
        <translation>Kritischer Treffer: %1 beschädigt</translation>
    </message>
    <message>
        <source>Critical hit: %1 is destroyed</source>
        <translation>Kritischer Treffer: %1 zerstört</translation>
    </message>
    <message>
        <source>Critical hit: %1 explodes</source>
        <translation>Kritischer Treffer: %1 explodiert</translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed</source>
        <translation>%1 von %2 ist zerstört</translation>
    </message>
    <message>
        <source>The pilot of %1 is injured %2: %3 of %4</source>
        <translation>Der Pilot von %1 wird %2 verletzt: %3 von %4</translation>
    </message>
    <message>
        <source>by a head hit</source>
        <translation>durch einen Kopftreffer</translation>
    </message>
    <message>
        <source>in the fall</source>
        <translation>beim Sturz</translation>
    </message>
    <message>
        <source>as the torso goes</source>
        <translation>beim Verlust des Torsos</translation>
    </message>
    <message>
        <source>by the explosion</source>
        <translation>durch die Explosion</translation>
    </message>
    <message>
        <source>%1 leaves its mark on %2</source>
        <translation>%1 markiert %2</translation>
    </message>
    <message>
        <source>%1 is unsteady, and loses its evasion</source>
        <translation>%1 wankt und verliert alle Ausweichpunkte</translation>
    </message>
    <message>
        <source>%1 is knocked down</source>
        <translation>%1 stürzt</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 ist zerstört</translation>
    </message>
    <message>
        <source>%1 is out, its pilot incapacitated</source>
        <translation>%1 scheidet aus, der Pilot ist kampfunfähig</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>the line counts for %1, and sight reaches %2</source>
        <translation>die Linie zählt als %1, die Sicht reicht %2</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>gesehen</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>nicht gesehen</translation>
    </message>
    <message>
        <source>Sensor roll</source>
        <translation>Sensorwurf</translation>
    </message>
    <message>
        <source>two dice %1, screens %2</source>
        <translation>zwei Würfel %1, Abschirmung %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ortungswert</translation>
    </message>
    <message>
        <source>EW check %1, all else %2</source>
        <translation>EW-Probe %1, alles Übrige %2</translation>
    </message>
    <message>
        <source>Sensors reach</source>
        <translation>Sensorreichweite</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>they are off in round 1</source>
        <translation>in Runde 1 sind sie aus</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>one roll for all</source>
        <translation>ein Wurf für alle</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>incapacitated</source>
        <translation>kampfunfähig</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>Round 1, with all sensors off</source>
        <translation>Runde 1, alle Sensoren aus</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The attackers lose contact with %1</source>
        <translation>Die Angreifer verlieren den Kontakt zu %1</translation>
    </message>
    <message>
        <source>The defenders lose contact with %1</source>
        <translation>Die Verteidiger verlieren den Kontakt zu %1</translation>
    </message>
    <message>
        <source>%1 overheats at %2: %3 structure from each location but the head</source>
        <translation>%1 überhitzt bei %2: %3 Strukturschaden in jeder Zone außer dem Kopf</translation>
    </message>
    <message>
        <source>%1 shuts down at %2 heat</source>
        <translation>%1 schaltet bei %2 Hitze ab</translation>
    </message>
    <message>
        <source>%1 locks its sensors on %2 at %3</source>
        <translation>%1 erfasst %2 auf %3 mit den Sensoren</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>ECM</source>
        <translation>ECM</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Indirect fire</source>
        <translation>Indirektes Feuer</translation>
    </message>
    <message>
        <source>Sensor Lock</source>
        <translation>Sensorerfassung</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Abschuss</translation>
    </message>
    <message>
        <source>Sight and sensor figures</source>
        <translation>Sicht- und Sensorwerte</translation>
    </message>
    <message>
        <source>Sight range</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Sensor range</source>
        <translation>Sensorreichweite</translation>
    </message>
    <message>
        <source>Visibility added when shut down</source>
        <translation>Zusatzsichtbarkeit, abgeschaltet</translation>
    </message>
    <message>
        <source>Signature added when shut down</source>
        <translation>Zusatzsignatur, abgeschaltet</translation>
    </message>
    <message>
        <source>Least signature</source>
        <translation>Min. Signatur</translation>
    </message>
    <message>
        <source>Extra range once tracked</source>
        <translation>Zusatzreichweite nach Ortung</translation>
    </message>
    <message>
        <source>Book figures</source>
        <translation>Werte des Regelbuchs</translation>
    </message>
    <message>
        <source>Sight by light</source>
        <translation>Sicht je nach Licht</translation>
    </message>
    <message>
        <source>Metres by day, at twilight and at night.</source>
        <translation>Meter bei Tag, in der Dämmerung und bei Nacht.</translation>
    </message>
    <message>
        <source>Sight in rain or smoke</source>
        <translation>Sicht bei Regen oder Rauch</translation>
    </message>
    <message>
        <source>Rolls for the bands</source>
        <translation>Würfe für die Bänder</translation>
    </message>
    <message>
        <source>The highest roll that scans the short, the medium and the long band.</source>
        <translation>Der höchste Wurf, der das kurze, das mittlere und das lange Band abtastet.</translation>
    </message>
    <message>
        <source>Modifier for a book point</source>
        <translation>Modifikator je Regelbuchpunkt</translation>
    </message>
    <message>
        <source>Concealment points</source>
        <translation>Tarnpunkte</translation>
    </message>
    <message>
        <source>Book points at short, medium and long range.</source>
        <translation>Regelbuchpunkte auf kurze, mittlere und lange Distanz.</translation>
    </message>
    <message>
        <source>Void signature, hexes</source>
        <translation>Void-Signatur, Hexfelder</translation>
    </message>
    <message>
        <source>A book point for each of these that the target&apos;s move stays within.</source>
        <translation>Ein Regelbuchpunkt für jeden dieser Werte, den die Bewegung des Ziels nicht überschreitet.</translation>
    </message>
    <message>
        <source>Artemis IV and V</source>
        <translation>Artemis IV und V</translation>
    </message>
    <message>
        <source>Missiles against a Narc pod</source>
        <translation>Raketen gegen Narc-Boje</translation>
    </message>
    <message>
        <source>Against a secondary target</source>
        <translation>Gegen ein Sekundärziel</translation>
    </message>
    <message>
        <source>Band widths, in hexes</source>
        <translation>Bandbreiten in Hexfeldern</translation>
    </message>
    <message>
        <source>Sensor roll modifiers</source>
        <translation>Modifikatoren des Sensorwurfs</translation>
    </message>
    <message>
        <source>Against Guardian, Angel, Nova&apos;s ECM, stealth armor, null signature, void signature and Chameleon.</source>
        <translation>Gegen Guardian, Angel, Nova-ECM, Tarnpanzerung, Nullsignatur, Void-Signatur und Chameleon.</translation>
    </message>
    <message>
        <source>LowVisibility&apos;s settings</source>
        <translation>LowVisibility-Einstellungen</translation>
    </message>
    <message>
        <source>Sensor range of a mech</source>
        <translation>Sensorreichweite, Mech</translation>
    </message>
    <message>
        <source>Sensor range of a vehicle</source>
        <translation>Sensorreichweite, Fahrzeug</translation>
    </message>
    <message>
        <source>Sensor range of a turret</source>
        <translation>Sensorreichweite, Turm</translation>
    </message>
    <message>
        <source>Least sensor range</source>
        <translation>Min. Sensorreichweite</translation>
    </message>
    <message>
        <source>Cap on sensor range</source>
        <translation>Max. Sensorreichweite</translation>
    </message>
    <message>
        <source>0 for none.</source>
        <translation>0 für unbegrenzt.</translation>
    </message>
    <message>
        <source>Worst ECM details penalty</source>
        <translation>Max. ECM-Malus auf Details</translation>
    </message>
    <message>
        <source>Sight by day</source>
        <translation>Sicht bei Tag</translation>
    </message>
    <message>
        <source>Sight at twilight</source>
        <translation>Sicht bei Dämmerung</translation>
    </message>
    <message>
        <source>Sight at night</source>
        <translation>Sicht bei Nacht</translation>
    </message>
    <message>
        <source>Sight factor in rain or snow</source>
        <translation>Sichtfaktor, Regen oder Schnee</translation>
    </message>
    <message>
        <source>Sight factor in light fog</source>
        <translation>Sichtfaktor, leichter Nebel</translation>
    </message>
    <message>
        <source>Sight factor in heavy fog</source>
        <translation>Sichtfaktor, dichter Nebel</translation>
    </message>
    <message>
        <source>Least sight range</source>
        <translation>Min. Sichtweite</translation>
    </message>
    <message>
        <source>Cap on sight range</source>
        <translation>Max. Sichtweite</translation>
    </message>
    <message>
        <source>Identification range</source>
        <translation>Erkennungsweite</translation>
    </message>
    <message>
        <source>Mean of the EW check</source>
        <translation>Mittelwert der EW-Probe</translation>
    </message>
    <message>
        <source>Sigma of the EW check</source>
        <translation>Sigma der EW-Probe</translation>
    </message>
    <message>
        <source>Bonus for Tactics 1 to 10</source>
        <translation>Bonus für Taktik 1 bis 10</translation>
    </message>
    <message>
        <source>Penalty without visuals</source>
        <translation>Malus ohne Sicht</translation>
    </message>
    <message>
        <source>Penalty without sensors</source>
        <translation>Malus ohne Sensoren</translation>
    </message>
    <message>
        <source>Penalty for firing blind</source>
        <translation>Malus für Blindfeuer</translation>
    </message>
    <message>
        <source>Factor on an ECM shield</source>
        <translation>Faktor für ECM-Schild</translation>
    </message>
    <message>
        <source>Factor on ECM jamming</source>
        <translation>Faktor für ECM-Störung</translation>
    </message>
    <message>
        <source>Visibility when shut down</source>
        <translation>Sichtbarkeit, abgeschaltet</translation>
    </message>
    <message>
        <source>Signature when shut down</source>
        <translation>Signatur, abgeschaltet</translation>
    </message>
    <message>
        <source>Visibility when in cover</source>
        <translation>Sichtbarkeit in Deckung</translation>
    </message>
    <message>
        <source>To-hit figures</source>
        <translation>Trefferwerte</translation>
    </message>
    <message>
        <source>Base chance</source>
        <translation>Grundchance</translation>
    </message>
    <message>
        <source>For each point of Gunnery</source>
        <translation>Je Punkt Schießen</translation>
    </message>
    <message>
        <source>Loss for a modifier point</source>
        <translation>Abzug je Modifikatorpunkt</translation>
    </message>
    <message>
        <source>Points that count in full</source>
        <translation>Voll zählende Punkte</translation>
    </message>
    <message>
        <source>Loss for each further point</source>
        <translation>Abzug je weiteren Punkt</translation>
    </message>
    <message>
        <source>Inside minimum range</source>
        <translation>Unter Mindestreichweite</translation>
    </message>
    <message>
        <source>Minimum range cut by Tactics</source>
        <translation>Mindestreichweite: Taktik-Abzug</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Lange Distanz</translation>
    </message>
    <message>
        <source>Target mech by class</source>
        <translation>Ziel: Mech, nach Klasse</translation>
    </message>
    <message>
        <source>Light, medium, heavy and assault.</source>
        <translation>Leicht, mittel, schwer und überschwer.</translation>
    </message>
    <message>
        <source>Target vehicle</source>
        <translation>Ziel: Fahrzeug</translation>
    </message>
    <message>
        <source>Target turret</source>
        <translation>Ziel: Turm</translation>
    </message>
    <message>
        <source>Each evasion pip</source>
        <translation>Je Ausweichpunkt</translation>
    </message>
    <message>
        <source>Obstructed line</source>
        <translation>Eingeschränkte Schusslinie</translation>
    </message>
    <message>
        <source>From high ground</source>
        <translation>Aus erhöhter Position</translation>
    </message>
    <message>
        <source>Target shut down</source>
        <translation>Ziel abgeschaltet</translation>
    </message>
    <message>
        <source>Target prone</source>
        <translation>Ziel am Boden</translation>
    </message>
    <message>
        <source>Overheated</source>
        <translation>Überhitzt</translation>
    </message>
    <message>
        <source>Stood up</source>
        <translation>Aufgestanden</translation>
    </message>
    <message>
        <source>Sprinted</source>
        <translation>Gesprintet</translation>
    </message>
    <message>
        <source>Weapon in an arm</source>
        <translation>Waffe im Arm</translation>
    </message>
    <message>
        <source>Weapon damaged</source>
        <translation>Waffe beschädigt</translation>
    </message>
    <message>
        <source>Lance inspired</source>
        <translation>Lanze inspiriert</translation>
    </message>
    <message>
        <source>Precision Strike</source>
        <translation>Präzisionsschlag</translation>
    </message>
    <message>
        <source>Under a Sensor Lock</source>
        <translation>Unter Sensorerfassung</translation>
    </message>
    <message>
        <source>Target in crystals or radiation</source>
        <translation>Ziel in Kristallen oder Strahlung</translation>
    </message>
    <message>
        <source>Attacker in crystals</source>
        <translation>Angreifer in Kristallen</translation>
    </message>
    <message>
        <source>Attacker in radiation</source>
        <translation>Angreifer in Strahlung</translation>
    </message>
    <message>
        <source>Skill levels that earn a step</source>
        <translation>Fertigkeitsstufen mit Bonus</translation>
    </message>
    <message>
        <source>Tactics: better blips</source>
        <translation>Taktik: bessere Echos</translation>
    </message>
    <message>
        <source>Tactics: minimum range</source>
        <translation>Taktik: Mindestreichweite</translation>
    </message>
    <message>
        <source>Tactics: indirect fire</source>
        <translation>Taktik: indirektes Feuer</translation>
    </message>
    <message>
        <source>Tactics: called shots</source>
        <translation>Taktik: gezielte Schüsse</translation>
    </message>
    <message>
        <source>Guts: less recoil</source>
        <translation>Mumm: weniger Rückstoß</translation>
    </message>
    <message>
        <source>Guts: one more injury</source>
        <translation>Mumm: eine Verletzung mehr</translation>
    </message>
    <message>
        <source>Guts: more heat</source>
        <translation>Mumm: mehr Hitze</translation>
    </message>
    <message>
        <source>Piloting: one more pip</source>
        <translation>Steuern: ein Ausweichpunkt mehr</translation>
    </message>
    <message>
        <source>Piloting: steadier</source>
        <translation>Steuern: standfester</translation>
    </message>
    <message>
        <source>Movement figures</source>
        <translation>Bewegungswerte</translation>
    </message>
    <message>
        <source>Metres for each pip</source>
        <translation>Meter je Ausweichpunkt</translation>
    </message>
    <message>
        <source>Most pips</source>
        <translation>Max. Ausweichpunkte</translation>
    </message>
    <message>
        <source>Pips lost to a Sensor Lock</source>
        <translation>Abzug durch Sensorerfassung</translation>
    </message>
    <message>
        <source>Jump with 1 to 9 jets</source>
        <translation>Sprung mit 1 bis 9 Düsen</translation>
    </message>
    <message>
        <source>Share lost when overheated</source>
        <translation>Einbuße bei Überhitzung</translation>
    </message>
    <message>
        <source>Share lost with a leg</source>
        <translation>Einbuße bei Beinverlust</translation>
    </message>
    <message>
        <source>Least share left</source>
        <translation>Min. Restanteil</translation>
    </message>
    <message>
        <source>Firing arc, each side</source>
        <translation>Schusswinkel je Seite</translation>
    </message>
    <message>
        <source>Field around the start</source>
        <translation>Feld um den Start</translation>
    </message>
    <message>
        <source>How far the field reaches beyond the outermost units.</source>
        <translation>Wie weit das Feld über die äußersten Einheiten hinausreicht.</translation>
    </message>
    <message>
        <source>Ground figures</source>
        <translation>Geländewerte</translation>
    </message>
    <message>
        <source>A metre of cover, for sight</source>
        <translation>Ein Meter Deckung, für Sicht</translation>
    </message>
    <message>
        <source>Sight factor when shut down</source>
        <translation>Sichtfaktor, abgeschaltet</translation>
    </message>
    <message>
        <source>Sight factor when prone</source>
        <translation>Sichtfaktor am Boden</translation>
    </message>
    <message>
        <source>Sensor factor from cover</source>
        <translation>Sensorfaktor aus Deckung</translation>
    </message>
    <message>
        <source>Signature in forest</source>
        <translation>Signatur im Wald</translation>
    </message>
    <message>
        <source>Signature in water</source>
        <translation>Signatur im Wasser</translation>
    </message>
    <message>
        <source>Cost of a metre of forest</source>
        <translation>Kosten je Meter Wald</translation>
    </message>
    <message>
        <source>Cost of a metre of water</source>
        <translation>Kosten je Meter Wasser</translation>
    </message>
    <message>
        <source>Cost of a metre of road</source>
        <translation>Kosten je Meter Straße</translation>
    </message>
    <message>
        <source>Weights of the head, the center, left and right torso, the left and right arm, and the left and right leg.</source>
        <translation>Gewichtung von Kopf, Torso Mitte, links und rechts, Arm links und rechts sowie Bein links und rechts.</translation>
    </message>
    <message>
        <source>Damage figures</source>
        <translation>Schadenswerte</translation>
    </message>
    <message>
        <source>Mech hit from the front</source>
        <translation>Mech, Treffer von vorn</translation>
    </message>
    <message>
        <source>Mech hit from the left</source>
        <translation>Mech, Treffer von links</translation>
    </message>
    <message>
        <source>Mech hit from the rear</source>
        <translation>Mech, Treffer von hinten</translation>
    </message>
    <message>
        <source>Mech hit when prone</source>
        <translation>Mech, Treffer am Boden</translation>
    </message>
    <message>
        <source>Vehicle hit end on</source>
        <translation>Fahrzeug, Treffer längs</translation>
    </message>
    <message>
        <source>Weights of the turret, the near end and each side.</source>
        <translation>Gewichtung von Turm, zugewandtem Ende und jeder Seite.</translation>
    </message>
    <message>
        <source>Vehicle hit side on</source>
        <translation>Fahrzeug, Treffer seitlich</translation>
    </message>
    <message>
        <source>Weights of the turret, the front and the near side.</source>
        <translation>Gewichtung von Turm, Front und zugewandter Seite.</translation>
    </message>
    <message>
        <source>LRM clustering</source>
        <translation>LRM-Bündelung</translation>
    </message>
    <message>
        <source>Factors for the location first hit, and for its neighbours.</source>
        <translation>Faktoren für die zuerst getroffene Zone und ihre Nachbarn.</translation>
    </message>
    <message>
        <source>Called shot factor</source>
        <translation>Faktor für gezielte Schüsse</translation>
    </message>
    <message>
        <source>With Called Shot Bonus</source>
        <translation>Mit Zielschuss-Bonus</translation>
    </message>
    <message>
        <source>With Called Shot Mastery</source>
        <translation>Mit Zielschuss-Meisterschaft</translation>
    </message>
    <message>
        <source>Share that a guard level stops</source>
        <translation>Abgewehrter Anteil je Schutzstufe</translation>
    </message>
    <message>
        <source>Factor on a vehicle&apos;s points</source>
        <translation>Faktor für Fahrzeugpunkte</translation>
    </message>
    <message>
        <source>Least critical chance</source>
        <translation>Min. kritische Chance</translation>
    </message>
    <message>
        <source>Factor on the AI&apos;s criticals</source>
        <translation>Faktor für krit. Treffer der KI</translation>
    </message>
    <message>
        <source>Injuries that incapacitate</source>
        <translation>Verletzungen bis zum Ausfall</translation>
    </message>
    <message>
        <source>Unsteady at, in percent</source>
        <translation>Wankschwelle in Prozent</translation>
    </message>
    <message>
        <source>At first, and after each step of Piloting.</source>
        <translation>Anfangs und nach jeder Bonusstufe in Steuern.</translation>
    </message>
    <message>
        <source>Stability segments regained</source>
        <translation>Erholte Stabilitätssegmente</translation>
    </message>
    <message>
        <source>Beyond the current one: standing still, walking, jumping, and bracing or standing up.</source>
        <translation>Über das aktuelle hinaus: beim Stehen, Gehen, Springen sowie Wappnen oder Aufstehen.</translation>
    </message>
    <message>
        <source>Heat figures</source>
        <translation>Hitzewerte</translation>
    </message>
    <message>
        <source>Sinking of a bare mech</source>
        <translation>Grundkühlung eines Mechs</translation>
    </message>
    <message>
        <source>For a sink in the chassis</source>
        <translation>Je Wärmetauscher im Chassis</translation>
    </message>
    <message>
        <source>Heat of a sprint</source>
        <translation>Hitze eines Sprints</translation>
    </message>
    <message>
        <source>Metres jumped for 1 heat</source>
        <translation>Sprungmeter je 1 Hitze</translation>
    </message>
    <message>
        <source>Least heat of a jump</source>
        <translation>Min. Hitze eines Sprungs</translation>
    </message>
    <message>
        <source>Overheated above</source>
        <translation>Überhitzt über</translation>
    </message>
    <message>
        <source>More for a step of Guts</source>
        <translation>Mehr je Bonusstufe Mumm</translation>
    </message>
    <message>
        <source>Shuts down at</source>
        <translation>Abschaltung bei</translation>
    </message>
    <message>
        <source>Most heat after a restart</source>
        <translation>Max. Hitze nach Neustart</translation>
    </message>
    <message>
        <source>Overheat damage by class</source>
        <translation>Hitzeschaden nach Klasse</translation>
    </message>
    <message>
        <source>Sinking by biome, in percent</source>
        <translation>Kühlung nach Biom, in Prozent</translation>
    </message>
    <message>
        <source>Temperate, desert, lunar, martian, tundra and polar.</source>
        <translation>Gemäßigt, Wüste, Mond, Mars, Tundra und Polar.</translation>
    </message>
    <message>
        <source>Sinking factor in water</source>
        <translation>Kühlfaktor im Wasser</translation>
    </message>
    <message>
        <source>The first preset has %1.</source>
        <translation>Die erste Voreinstellung hat %1.</translation>
    </message>
    <message>
        <source>by preset</source>
        <translation>laut Voreinstellung</translation>
    </message>
    <message>
        <source>“%1” needs %2 numbers, such as %3.</source>
        <translation>„%1“ braucht %2 Zahlen, etwa %3.</translation>
    </message>
    <message>
        <source>Mech sensors</source>
        <translation>Mech-Sensoren</translation>
    </message>
    <message>
        <source>Light probe</source>
        <translation>Leichte Sonde</translation>
    </message>
    <message>
        <source>Beagle</source>
        <translation>Beagle</translation>
    </message>
    <message>
        <source>Clan probe</source>
        <translation>Clan-Sonde</translation>
    </message>
    <message>
        <source>Bloodhound</source>
        <translation>Bloodhound</translation>
    </message>
    <message>
        <source>Prototype EW</source>
        <translation>EW-Prototyp</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>Watchdog</translation>
    </message>
    <message>
        <source>Nova CEWS</source>
        <translation>Nova CEWS</translation>
    </message>
    <message>
        <source>Vehicle sensors</source>
        <translation>Fahrzeugsensoren</translation>
    </message>
    <message>
        <source>Guardian</source>
        <translation>Guardian</translation>
    </message>
    <message>
        <source>Angel</source>
        <translation>Angel</translation>
    </message>
    <message>
        <source>Nova&apos;s ECM</source>
        <translation>Nova-ECM</translation>
    </message>
    <message>
        <source>Stealth armor</source>
        <translation>Tarnpanzerung</translation>
    </message>
    <message>
        <source>Null signature</source>
        <translation>Nullsignatur</translation>
    </message>
    <message>
        <source>Void signature</source>
        <translation>Void-Signatur</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <translation>Chameleon</translation>
    </message>
    <message>
        <source>Go nearer if the lance cannot fire from there.</source>
        <translation>Näher herangehen, wenn die Lanze von dort nicht feuern kann.</translation>
    </message>
    <message>
        <source>Brawl</source>
        <translation>Aufschließen</translation>
    </message>
    <message>
        <source>Hold a range</source>
        <translation>Distanz halten</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Spähen</translation>
    </message>
    <message>
        <source>Hold a range once no armed lancemate is left.</source>
        <translation>Distanz halten, sobald kein bewaffneter Lanzenkamerad mehr übrig ist.</translation>
    </message>
    <message>
        <source>Support by indirect fire</source>
        <translation>Indirekt unterstützen</translation>
    </message>
    <message>
        <source>Hold a range once no lancemate is left to spot.</source>
        <translation>Distanz halten, sobald kein Lanzenkamerad mehr spähen kann.</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>Auflauern</translation>
    </message>
    <message>
        <source>Open fire when a contact comes within its range, or a first shot is fired by anyone.</source>
        <translation>Das Feuer eröffnen, sobald ein Kontakt in Reichweite kommt oder irgendwer den ersten Schuss abgibt.</translation>
    </message>
    <message>
        <source>By loadout</source>
        <translation>Nach Ausrüstung</translation>
    </message>
    <message>
        <source>Support, if half its firepower can fire indirectly.</source>
        <translation>Unterstützen, wenn die halbe Feuerkraft indirekt feuern kann.</translation>
    </message>
    <message>
        <source>With nothing to fire, it braces.</source>
        <translation>Hat sie nichts abzufeuern, wappnet sie sich.</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Tons</source>
        <translation>Tonnen</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>The more it fills, the likelier a critical hit is to strike it.</source>
        <translation>Je mehr Slots ein Teil belegt, desto eher wird es kritisch getroffen.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>the next</source>
        <translation>wie die nächste</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>statistic</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>on</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>stacks</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>such as LV_ECM_SHIELD Int_Add 2 allies 90</source>
        <translation>z.&#xa0;B. LV_ECM_SHIELD Int_Add 2 allies 90</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Of one shot.</source>
        <translation>Je Schuss.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Heat damage</source>
        <translation>Hitzeschaden</translation>
    </message>
    <message>
        <source>Critical factor</source>
        <translation>Krit. Faktor</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>A modifier: below 0 is better.</source>
        <translation>Ein Modifikator: unter 0 ist besser.</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>Range, in metres</source>
        <translation>Reichweite in Metern</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Beyond this, a shot is at long range.</source>
        <translation>Darüber hinaus gilt für einen Schuss die lange Distanz.</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Weit</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>Ballistisch</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Such as Laser or SRM. The missiles of an LRM cluster.</source>
        <translation>Etwa Laser oder SRM. Die Raketen einer LRM treffen gebündelt.</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Untertyp</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Own rounds</source>
        <translation>Eigener Vorrat</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Streak</translation>
    </message>
    <message>
        <source>Narc pod</source>
        <translation>Narc-Boje</translation>
    </message>
    <message>
        <source>As its weapons name it, such as AC20.</source>
        <translation>So, wie ihre Waffen sie nennen, etwa AC20.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Heat sinking</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>Jump jet</source>
        <translation>Sprungdüse</translation>
    </message>
    <message>
        <source>Needs ECM</source>
        <translation>Braucht ECM</translation>
    </message>
    <message>
        <source>It works only while its carrier has working ECM.</source>
        <translation>Wirkt nur, solange der Träger funktionierendes ECM hat.</translation>
    </message>
    <message>
        <source>Under the book&apos;s rules</source>
        <translation>Nach dem Regelbuch</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Probe radius, hexes</source>
        <translation>Sondenradius, Hex</translation>
    </message>
    <message>
        <source>ECM radius, hexes</source>
        <translation>ECM-Radius, Hex</translation>
    </message>
    <message>
        <source>Concealment</source>
        <translation>Tarnung</translation>
    </message>
    <message>
        <source>Fire control</source>
        <translation>Feuerleitung</translation>
    </message>
    <message>
        <source>Artemis IV</source>
        <translation>Artemis IV</translation>
    </message>
    <message>
        <source>Artemis V</source>
        <translation>Artemis V</translation>
    </message>
    <message>
        <source>C3</source>
        <translation>C3</translation>
    </message>
    <message>
        <source>C3i</source>
        <translation>C3i</translation>
    </message>
    <message>
        <source>A unit can carry at most %1 weapons, and %2 items in all. Remove some.</source>
        <translation>Eine Einheit kann höchstens %1 Waffen und insgesamt %2 Teile tragen. Entferne einige.</translation>
    </message>
    <message>
        <source>%1 is a distance in metres. Put %2 in LV_ZOOM_ATTACK.</source>
        <translation>%1 ist eine Entfernung in Metern. Trage %2 in LV_ZOOM_ATTACK ein.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use a value such as %3.</source>
        <translation>%1 darf nicht %2 sein. Verwende einen Wert wie %3.</translation>
    </message>
    <message>
        <source>%1 has several figures, so it can only be Set.</source>
        <translation>%1 hat mehrere Werte, daher geht nur Set.</translation>
    </message>
    <message>
        <source>%1 can change only the carrier&apos;s own weapons. Put it on “weapons”.</source>
        <translation>%1 kann nur die eigenen Waffen des Trägers ändern. Setze den Empfänger auf „weapons“.</translation>
    </message>
    <message>
        <source>Weapons have no %1. Put it on “self”.</source>
        <translation>Waffen haben kein Attribut %1. Setze den Empfänger auf „self“.</translation>
    </message>
    <message>
        <source>%1 is for the units within a range, and has none. Give it one, in metres.</source>
        <translation>%1 gilt für die Einheiten in einer Reichweite, hat aber keine. Gib eine in Metern an.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>location</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>rear armor</source>
        <translation>Rückenpanzerung</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>ballistic</source>
        <translation>Ballistik</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>Omni</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Überschwer</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Chassis</translation>
    </message>
    <message>
        <source>Bare tons</source>
        <translation>Leergewicht</translation>
    </message>
    <message>
        <source>by stock</source>
        <translation>laut Serie</translation>
    </message>
    <message>
        <source>Without armor and equipment. If absent, the stock loadout is taken to fill the tonnage.</source>
        <translation>Ohne Panzerung und Ausrüstung. Fehlt der Wert, gilt die Tonnage mit der Serienausrüstung als ausgeschöpft.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprinten</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Built-in sinks</source>
        <translation>Int. Wärmetauscher</translation>
    </message>
    <message>
        <source>Most jump jets</source>
        <translation>Max. Sprungdüsen</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Chassis file</source>
        <translation>Chassisdatei</translation>
    </message>
    <message>
        <source>Movement file</source>
        <translation>Bewegungsdatei</translation>
    </message>
    <message>
        <source>Sight, sensors and other statistics</source>
        <translation>Sicht, Sensoren, weitere Attribute</translation>
    </message>
    <message>
        <source>Sight factor</source>
        <translation>Sichtfaktor</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Sensor factor</source>
        <translation>Sensorfaktor</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Vanilla adds it to 1. LowVisibility takes it as a factor, and reads 0 as 1.</source>
        <translation>Vanilla addiert den Wert zu 1. LowVisibility nimmt ihn als Faktor und liest 0 als 1.</translation>
    </message>
    <message>
        <source>Gunnery</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Each point adds 2.5 points to the chance to hit.</source>
        <translation>Jeder Punkt erhöht die Trefferchance um 2,5 Prozentpunkte.</translation>
    </message>
    <message>
        <source>Piloting</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Guts</source>
        <translation>Mumm</translation>
    </message>
    <message>
        <source>More injuries at 4, 7 and 10; less recoil at 5 and 8; more heat at 6 and 9.</source>
        <translation>Verträgt mehr Verletzungen bei 4, 7 und 10 und mehr Hitze bei 6 und 9; weniger Rückstoß bei 5 und 8.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Better sensor contacts, indirect fire, minimum range and called shots.</source>
        <translation>Verbessert Sensorkontakte, indirektes Feuer, Mindestreichweite und gezielte Schüsse.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Multi-Target</source>
        <translation>Mehrfachziel</translation>
    </message>
    <message>
        <source>Breaching Shot</source>
        <translation>Durchbruchschuss</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Bollwerk</translation>
    </message>
    <message>
        <source>Master Tactician</source>
        <translation>Meistertaktiker</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktrin</translation>
    </message>
    <message>
        <source>Range to keep</source>
        <translation>Wunschdistanz</translation>
    </message>
    <message>
        <source>by weapons</source>
        <translation>nach Waffen</translation>
    </message>
    <message>
        <source>Heat to risk</source>
        <translation>Hitzerisiko</translation>
    </message>
    <message>
        <source>How far above the overheat mark it will fire.</source>
        <translation>Wie weit über die Überhitzungsgrenze hinaus noch gefeuert wird.</translation>
    </message>
    <message>
        <source>Called shots at</source>
        <translation>Gezielt auf</translation>
    </message>
    <message>
        <source>Against a mech that is prone or shut down, and in a Precision Strike.</source>
        <translation>Gegen einen gestürzten oder abgeschalteten Mech und bei einem Präzisionsschlag.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Metres, this round.</source>
        <translation>Meter in dieser Runde.</translation>
    </message>
    <message>
        <source>Evasion pips</source>
        <translation>Ausweichpunkte</translation>
    </message>
    <message>
        <source>by move</source>
        <translation>nach Bewegung</translation>
    </message>
    <message>
        <source>EW check</source>
        <translation>EW-Probe</translation>
    </message>
    <message>
        <source>averaged</source>
        <translation>gemittelt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Jumped</source>
        <translation>Gesprungen</translation>
    </message>
    <message>
        <source>Braced</source>
        <translation>Gewappnet</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>Am Boden</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Abgeschaltet</translation>
    </message>
    <message>
        <source>Fired last round</source>
        <translation>Letzte Runde gefeuert</translation>
    </message>
    <message>
        <source>Weapons damaged</source>
        <translation>Waffen beschädigt</translation>
    </message>
    <message>
        <source>Already tracked</source>
        <translation>Schon geortet</translation>
    </message>
    <message>
        <source>Sensor-locked</source>
        <translation>Sensorerfasst</translation>
    </message>
    <message>
        <source>Hit by PPC, Narc, TAG</source>
        <translation>Treffer: PPC, Narc, TAG</translation>
    </message>
    <message>
        <source>Sensors off</source>
        <translation>Sensoren aus</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilot</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>For charts and tables</source>
        <translation>Für Diagramme und Tabellen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Played by the game&apos;s AI</source>
        <translation>Von der Spiel-KI gesteuert</translation>
    </message>
    <message>
        <source>Its attacks score a fifth as many critical hits.</source>
        <translation>Ihre Angriffe erzielen nur ein Fünftel der kritischen Treffer.</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Inspiriert</translation>
    </message>
    <message>
        <source>High morale: −1 to every shot, throughout.</source>
        <translation>Hohe Moral: durchgehend −1 auf jeden Schuss.</translation>
    </message>
    <message>
        <source>Precision Strikes</source>
        <translation>Präzisionsschläge</translation>
    </message>
    <message>
        <source>How many its morale pays for. They go to its first attacks that may be called shots.</source>
        <translation>Für wie viele die Moral reicht. Sie gehen an die ersten Angriffe, die gezielte Schüsse sein können.</translation>
    </message>
    <message>
        <source>BattleTech</source>
        <translation>BattleTech</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanze</translation>
    </message>
    <message>
        <source>Add Lance</source>
        <translation>Neue Lanze</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>Lanzen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Mech</source>
        <translation>Mech</translation>
    </message>
    <message>
        <source>Mechs</source>
        <translation>Mechs</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Center torso</source>
        <translation>Torso Mitte</translation>
    </message>
    <message>
        <source>Left torso</source>
        <translation>Torso links</translation>
    </message>
    <message>
        <source>Right torso</source>
        <translation>Torso rechts</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Arm links</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Arm rechts</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Bein links</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Bein rechts</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Heck</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <translation>Wirbelwind</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Kristalle</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Strahlung</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Ortung</translation>
    </message>
    <message>
        <source>Vanilla</source>
        <translation>Vanilla</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Regelbuch</translation>
    </message>
    <message>
        <source>LowVisibility</source>
        <translation>LowVisibility</translation>
    </message>
    <message>
        <source>The unmodded video game, the tabletop&apos;s double-blind rules, or the mod LowVisibility.</source>
        <translation>Das Videospiel ohne Mods, die Doppelblind-Regeln des Tabletops oder die Mod LowVisibility.</translation>
    </message>
    <message>
        <source>Metres between the first units of the two sides.</source>
        <translation>Meter zwischen den ersten Einheiten beider Seiten.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Regen oder Schnee</translation>
    </message>
    <message>
        <source>Light fog</source>
        <translation>Leichter Nebel</translation>
    </message>
    <message>
        <source>Heavy fog or smoke</source>
        <translation>Dichter Nebel oder Rauch</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biom</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>Gemäßigt</translation>
    </message>
    <message>
        <source>Desert or badlands</source>
        <translation>Wüste oder Ödland</translation>
    </message>
    <message>
        <source>Lunar</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Martian</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Tundra</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polar</translation>
    </message>
    <message>
        <source>It changes how much heat a mech sheds.</source>
        <translation>Es bestimmt, wie viel Hitze ein Mech abbaut.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>After this many the fight is undecided.</source>
        <translation>Danach gilt der Kampf als unentschieden.</translation>
    </message>
    <message>
        <source>400 m, as in the game&apos;s files</source>
        <translation>400 m, wie in den Spieldateien</translation>
    </message>
    <message>
        <source>500 m, as in the mod&apos;s notes</source>
        <translation>500 m, wie in den Mod-Notizen</translation>
    </message>
    <message>
        <source>Sensor figures</source>
        <translation>Sensorwerte</translation>
    </message>
    <message>
        <source>The mod&apos;s design notes</source>
        <translation>Designnotizen der Mod</translation>
    </message>
    <message>
        <source>Tactical Operations</source>
        <translation>Tactical Operations</translation>
    </message>
    <message>
        <source>They differ on the light probe, Watchdog and Nova CEWS.</source>
        <translation>Sie unterscheiden sich bei leichter Sonde, Watchdog und Nova CEWS.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Graded: screens hamper the roll</source>
        <translation>Abgestuft: Malus auf den Wurf</translation>
    </message>
    <message>
        <source>Strict: all or nothing</source>
        <translation>Streng: alles oder nichts</translation>
    </message>
    <message>
        <source>Under the strict rule a sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius.</source>
        <translation>Nach der strengen Regel findet ein Sensor nichts hinter einer Abschirmung, die er nicht überwindet, und eine Sonde findet alles Übrige in ihrem Radius.</translation>
    </message>
    <message>
        <source>A roll also scans the nearer bands</source>
        <translation>Wurf gilt auch für nähere Bänder</translation>
    </message>
    <message>
        <source>ECM around the target counts</source>
        <translation>ECM um das Ziel zählt</translation>
    </message>
    <message>
        <source>As in later printings. In earlier ones, only ECM around the observer does.</source>
        <translation>Wie in späteren Auflagen. In früheren zählt nur ECM um den Beobachter.</translation>
    </message>
    <message>
        <source>A sensor contact may be fired on</source>
        <translation>Feuer auf Sensorkontakte erlaubt</translation>
    </message>
    <message>
        <source>Mod settings</source>
        <translation>Mod-Einstellungen</translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation>Wie ausgeliefert</translation>
    </message>
    <message>
        <source>The mod&apos;s fallbacks</source>
        <translation>Ersatzwerte der Mod</translation>
    </message>
    <message>
        <source>RogueTech</source>
        <translation>RogueTech</translation>
    </message>
    <message>
        <source>Sensors help a shot only in range</source>
        <translation>Sensoren helfen nur in Reichweite</translation>
    </message>
    <message>
        <source>The mod itself does not test the distance.</source>
        <translation>Die Mod selbst prüft die Entfernung nicht.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>The same on any ground</source>
        <translation>In jedem Gelände gleich</translation>
    </message>
    <message>
        <source>Forest 0.8, water 1.2</source>
        <translation>Wald 0,8, Wasser 1,2</translation>
    </message>
    <message>
        <source>The game&apos;s hidden dice adjustment</source>
        <translation>Verdeckte Würfelkorrektur des Spiels</translation>
    </message>
    <message>
        <source>As in 2018: a shown 75 % lands 84 % of the time, and a likely shot that misses helps the next.</source>
        <translation>Wie 2018: Angezeigte 75&#xa0;% treffen in 84&#xa0;% der Fälle, und ein aussichtsreicher Schuss, der danebengeht, hilft dem nächsten.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Reading of the rules</source>
        <translation>Auslegung der Regeln</translation>
    </message>
    <message>
        <source>Line of fire</source>
        <translation>Schusslinie</translation>
    </message>
    <message>
        <source>Obstructed</source>
        <translation>Eingeschränkt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Someone else has the target in sight</source>
        <translation>Jemand anderes sieht das Ziel</translation>
    </message>
    <message>
        <source>Without this, a shot needs a contact by the units of the plan.</source>
        <translation>Sonst braucht ein Schuss einen Kontakt durch die Einheiten des Plans.</translation>
    </message>
    <message>
        <source>doctrines: %1</source>
        <translation>Doktrinen: %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>strict probes</source>
        <translation>strenge Sondenregel</translation>
    </message>
    <message>
        <source>graded probes</source>
        <translation>abgestufte Sondenregel</translation>
    </message>
    <message>
        <source>A sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius. Several of those pairings are not published.</source>
        <translation>Ein Sensor findet nichts hinter einer Abschirmung, die er nicht überwindet, und eine Sonde findet alles Übrige in ihrem Radius. Mehrere dieser Paarungen sind nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>No screen defeats a sensor outright: each adds to its roll, as in Tactical Operations. Of several ECM bubbles, the worst counts.</source>
        <translation>Keine Abschirmung schaltet einen Sensor ganz aus: Jede erhöht seinen Wurf, wie in Tactical Operations. Von mehreren ECM-Blasen zählt die stärkste.</translation>
    </message>
    <message>
        <source>nearer bands count</source>
        <translation>nähere Bänder zählen</translation>
    </message>
    <message>
        <source>only the rolled band</source>
        <translation>nur das gewürfelte Band</translation>
    </message>
    <message>
        <source>A sensor roll scans its band and all nearer ones.</source>
        <translation>Ein Sensorwurf tastet sein Band und alle näheren ab.</translation>
    </message>
    <message>
        <source>A sensor roll scans only its own band, as published.</source>
        <translation>Ein Sensorwurf tastet nur sein eigenes Band ab, wie veröffentlicht.</translation>
    </message>
    <message>
        <source>A sensor contact may be fired on, at no penalty.</source>
        <translation>Auf einen Sensorkontakt darf ohne Malus gefeuert werden.</translation>
    </message>
    <message>
        <source>A sensor contact guides movement, but a shot needs the target seen by someone of the side.</source>
        <translation>Ein Sensorkontakt lenkt die Bewegung, aber für einen Schuss muss jemand auf der eigenen Seite das Ziel sehen.</translation>
    </message>
    <message>
        <source>book gear in a video-game fight</source>
        <translation>Regelbuch-Ausrüstung im Videospielkampf</translation>
    </message>
    <message>
        <source>The fight is that of the video game, with a book point worth %1 modifier points, and thirds of a weapon&apos;s range for its bands. What Artemis, Narc, C3 and Streak do is Muster&apos;s rendering. Of several visual ranges the shortest holds, and fog counts as smoke.</source>
        <translation>Gekämpft wird wie im Videospiel; ein Regelbuchpunkt zählt %1 Modifikatorpunkte, und die Distanzstufen einer Waffe sind Drittel ihrer Reichweite. Die Wirkung von Artemis, Narc, C3 und Streak ist Musters Umsetzung. Von mehreren Sichtweiten gilt die kürzeste, und Nebel zählt als Rauch.</translation>
    </message>
    <message>
        <source>mod settings: %1</source>
        <translation>Mod-Einstellungen: %1</translation>
    </message>
    <message>
        <source>LowVisibility 2.0.0 is followed as it behaves, where its README differs. Its caps on range apply everywhere. Unless an effect&apos;s data says that it stacks, the strongest bubble counts.</source>
        <translation>Wo die README abweicht, gilt das tatsächliche Verhalten von LowVisibility 2.0.0. Die Reichweitengrenzen der Mod gelten überall. Ist ein Effekt laut seinen Daten nicht stapelbar, zählt die stärkste Blase.</translation>
    </message>
    <message>
        <source>Sensors help a shot only within their range, which the mod does not require.</source>
        <translation>Sensoren helfen einem Schuss nur in ihrer Reichweite, was die Mod nicht verlangt.</translation>
    </message>
    <message>
        <source>As in the mod, sensors help a shot at any distance if the score is good enough.</source>
        <translation>Wie in der Mod helfen Sensoren einem Schuss auf jede Entfernung, wenn der Ortungswert reicht.</translation>
    </message>
    <message>
        <source>A shut-down unit has %1 of its visibility and %2 of its signature. With the game&apos;s own constants the mod would drop both to their floors.</source>
        <translation>Eine abgeschaltete Einheit hat %1 ihrer Sichtbarkeit und %2 ihrer Signatur. Mit den Konstanten des Spiels würde die Mod beide auf ihr Minimum senken.</translation>
    </message>
    <message>
        <source>sensors reach %1 m</source>
        <translation>Sensoren reichen %1 m</translation>
    </message>
    <message>
        <source>Sensors reach %1 m. The game&apos;s files say 400, and the mod&apos;s design notes 500. Light and weather change nothing.</source>
        <translation>Sensoren reichen %1 m. Die Spieldateien nennen 400, die Designnotizen der Mod 500. Licht und Wetter ändern nichts.</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>a flat field with patches</source>
        <translation>ebenes Feld mit Geländeflächen</translation>
    </message>
    <message>
        <source>The field is flat but for its patches. A metre of cover counts %1 for sight. Cover between two units obstructs their fire, and a hill between them blocks it. Each side knows where the other started, and picks up a trail that has gone cold.</source>
        <translation>Das Feld ist bis auf seine Flächen eben. Ein Meter Deckung zählt für die Sicht als %1. Deckung zwischen zwei Einheiten behindert ihr Feuer, ein Hügel dazwischen blockiert es. Jede Seite weiß, wo die andere begonnen hat, und nimmt eine kalte Spur wieder auf.</translation>
    </message>
    <message>
        <source>hidden dice adjustment</source>
        <translation>verdeckte Würfelkorrektur</translation>
    </message>
    <message>
        <source>Rolls are adjusted as in the game of 2018. The charts leave out the help that a miss gives to later shots.</source>
        <translation>Würfe werden wie im Spiel von 2018 korrigiert. In den Diagrammen fehlt die Hilfe, die ein Fehlschuss späteren Schüssen gibt.</translation>
    </message>
    <message>
        <source>A shot lands as often as the game shows. The game of 2018 favoured likely shots in secret.</source>
        <translation>Ein Schuss trifft so oft, wie das Spiel anzeigt. Das Spiel von 2018 bevorzugte insgeheim aussichtsreiche Schüsse.</translation>
    </message>
    <message>
        <source>%1: its equipment needs %2 slots, and there are %3. Move something.</source>
        <translation>%1: Die Ausrüstung braucht %2 Slots, vorhanden sind %3. Baue etwas woanders ein.</translation>
    </message>
    <message>
        <source>It weighs %1 tons, and its chassis carries %2. Take off equipment or armor.</source>
        <translation>Die Einheit wiegt %1 Tonnen, ihr Chassis trägt %2. Entferne Ausrüstung oder Panzerung.</translation>
    </message>
    <message>
        <source>It has too many jump jets: %2, where its chassis takes %1.</source>
        <translation>Zu viele Sprungdüsen: %2, das Chassis fasst %1.</translation>
    </message>
    <message>
        <source>The third figure of LV_NARC is negative, so it does not help a shot. A bonus is now written as a positive figure.</source>
        <translation>Der dritte Wert von LV_NARC ist negativ und hilft einem Schuss daher nicht. Ein Bonus wird inzwischen als positive Zahl geschrieben.</translation>
    </message>
    <message>
        <source>What %1 does belongs to the book&apos;s rules, and has no effect under these.</source>
        <translation>Die Wirkung von %1 gehört zum Regelbuch und entfällt unter diesen Regeln.</translation>
    </message>
    <message>
        <source>What %1 does belongs to LowVisibility, and has no effect under these rules.</source>
        <translation>Die Wirkung von %1 gehört zu LowVisibility und entfällt unter diesen Regeln.</translation>
    </message>
    <message>
        <source>%1 needs ECM on the same unit, and does nothing without. Mount some.</source>
        <translation>%1 braucht ECM in derselben Einheit und bewirkt sonst nichts. Baue eines ein.</translation>
    </message>
    <message>
        <source>%1 cannot be combined with stealth armor or void signature, and does nothing.</source>
        <translation>%1 lässt sich nicht mit Tarnpanzerung oder Void-Signatur kombinieren und bewirkt nichts.</translation>
    </message>
    <message>
        <source>%1 links units of one lance, and no other has it.</source>
        <translation>%1 vernetzt Einheiten einer Lanze, aber keine andere hat dieses System.</translation>
    </message>
    <message>
        <source>%1 has no ammunition, so it never fires. Mount some.</source>
        <translation>%1 hat keine Munition und feuert daher nie. Baue welche ein.</translation>
    </message>
    <message>
        <source>It has no weapon, so it only spots.</source>
        <translation>Die Einheit hat keine Waffe und späht daher nur.</translation>
    </message>
    <message>
        <source>It is to keep %1, and its weapons reach %2.</source>
        <translation>Die Einheit soll %1 Abstand halten, ihre Waffen reichen aber nur %2.</translation>
    </message>
    <message>
        <source>%1: a side can have at most %2 units, and this one has %3. Remove or bench some.</source>
        <translation>%1: Eine Seite darf höchstens %2 Einheiten haben, diese hat %3. Entferne einige oder stelle sie in Reserve.</translation>
    </message>
    <message>
        <source>The minimum range, %1, is above the maximum, %2. Lower the one or raise the other.</source>
        <translation>Die Mindestreichweite (%1) liegt über der Höchstreichweite (%2). Senke die eine oder erhöhe die andere.</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1&#xa0;t</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 heat</source>
        <translation>%1 Hitze</translation>
    </message>
    <message>
        <source>sinks %1 heat</source>
        <translation>kühlt %1 Hitze</translation>
    </message>
    <message>
        <source>jump jet</source>
        <translation>Sprungdüse</translation>
    </message>
    <message>
        <source>probe: %1, radius %2</source>
        <translation>Sonde: %1, Radius %2</translation>
    </message>
    <message>
        <source>ECM: %1, radius %2</source>
        <translation>ECM: %1, Radius %2</translation>
    </message>
    <message>
        <source>needs ECM</source>
        <translation>braucht ECM</translation>
    </message>
    <message>
        <source>sees %1, senses %2</source>
        <translation>Sicht %1, Sensoren %2</translation>
    </message>
    <message>
        <source>pilot %1/%2/%3/%4</source>
        <translation>Pilot %1/%2/%3/%4</translation>
    </message>
    <message>
        <source>rounds of %1: %2</source>
        <translation>%1: %2 Schuss</translation>
    </message>
    <message>
        <source>%1 armor</source>
        <translation>%1 Panzerung</translation>
    </message>
    <message>
        <source>moves %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>the game&apos;s AI</source>
        <translation>Spiel-KI</translation>
    </message>
    <message>
        <source>inspired</source>
        <translation>inspiriert</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beides</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Entfernung (m)</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>nirgends</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Both sides first have a contact %1.</source>
        <translation>Beide Seiten haben %1 erstmals Kontakt.</translation>
    </message>
    <message>
        <source>You have the first contact, %1; they have one %2.</source>
        <translation>Du hast zuerst Kontakt, %1; der Gegner %2.</translation>
    </message>
    <message>
        <source>They have the first contact, %1; you have one %2.</source>
        <translation>Der Gegner hat zuerst Kontakt, %1; du %2.</translation>
    </message>
    <message>
        <source>You see each other %1.</source>
        <translation>Ihr seht einander %1.</translation>
    </message>
    <message>
        <source>You see them first, %1; they see you %2.</source>
        <translation>Du siehst den Gegner zuerst, %1; er sieht dich %2.</translation>
    </message>
    <message>
        <source>They see you first, %1; you see them %2.</source>
        <translation>Der Gegner sieht dich zuerst, %1; du siehst ihn %2.</translation>
    </message>
    <message>
        <source>At %1 your chance of a contact is %2 a round, and theirs %3.</source>
        <translation>Auf %1 liegt deine Kontaktchance je Runde bei %2, die des Gegners bei %3.</translation>
    </message>
    <message>
        <source>Who sees whom</source>
        <translation>Wer wen sieht</translation>
    </message>
    <message>
        <source>Chance of any contact</source>
        <translation>Chance auf irgendeinen Kontakt</translation>
    </message>
    <message>
        <source>Attackers find defenders</source>
        <translation>Angreifer finden Verteidiger</translation>
    </message>
    <message>
        <source>Defenders find attackers</source>
        <translation>Verteidiger finden Angreifer</translation>
    </message>
    <message>
        <source>Sensors count as reaching where they have at least a 1 in 10 chance a round.</source>
        <translation>Sensoren gelten als in Reichweite, wo ihre Chance je Runde mindestens 10&#xa0;% beträgt.</translation>
    </message>
    <message>
        <source>Chance of a contact</source>
        <translation>Kontaktchance</translation>
    </message>
    <message>
        <source>Mean level of information</source>
        <translation>Mittlere Informationsstufe</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>One unit&apos;s own chance in a round, by sight or sensors.</source>
        <translation>Die eigene Chance einer Einheit je Runde, durch Sicht oder Sensoren.</translation>
    </message>
    <message>
        <source>Level %1.</source>
        <translation>Stufe %1.</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>Chance that a shot lands</source>
        <translation>Chance, dass ein Schuss trifft</translation>
    </message>
    <message>
        <source>One weapon&apos;s damage a round</source>
        <translation>Schaden einer Waffe je Runde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Without a contact by its side, a weapon has no shot. The battle&apos;s settings can give it a spotter.</source>
        <translation>Hat ihre Seite keinen Kontakt, kann eine Waffe nicht schießen. Unter „Kampf und Regeln“ kannst du ihr einen Späher geben.</translation>
    </message>
    <message>
        <source>Has a shot</source>
        <translation>Kann schießen</translation>
    </message>
    <message>
        <source>The chance that it is in range, and that its side has a contact to fire on.</source>
        <translation>Die Chance, dass das Ziel in Reichweite ist und die eigene Seite einen Kontakt hat, auf den sie feuern darf.</translation>
    </message>
    <message>
        <source>If spotted</source>
        <translation>Mit Späher</translation>
    </message>
    <message>
        <source>The hit chance if a lancemate has the target.</source>
        <translation>Die Trefferchance, wenn ein Lanzenkamerad Kontakt zum Ziel hat.</translation>
    </message>
    <message>
        <source>That there is a shot, and that it lands.</source>
        <translation>Dass ein Schuss möglich ist und trifft.</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Je Treffer</translation>
    </message>
    <message>
        <source>The damage of one shot, after the target&apos;s guard.</source>
        <translation>Der Schaden eines Schusses nach dem Schutz des Ziels.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>The mean damage of one weapon&apos;s attack.</source>
        <translation>Der mittlere Schaden eines Angriffs mit einer Waffe.</translation>
    </message>
    <message>
        <source>it has no ammunition</source>
        <translation>die Waffe hat keine Munition</translation>
    </message>
    <message>
        <source>it fires nothing</source>
        <translation>die Waffe verschießt nichts</translation>
    </message>
    <message>
        <source>the weapon reaches %1</source>
        <translation>die Waffe reicht %1</translation>
    </message>
    <message>
        <source>the line is blocked, and the weapon cannot fire indirectly</source>
        <translation>die Schusslinie ist blockiert, und die Waffe kann nicht indirekt feuern</translation>
    </message>
    <message>
        <source>a blip is not enough, and nobody of the side sees the target</source>
        <translation>ein Echo genügt nicht, und niemand auf dieser Seite sieht das Ziel</translation>
    </message>
    <message>
        <source>nobody of the side has the target in sight or on sensors</source>
        <translation>niemand auf dieser Seite hat das Ziel in Sicht oder auf den Sensoren</translation>
    </message>
    <message>
        <source>If the EW check fails, %1</source>
        <translation>Wenn die EW-Probe misslingt, %1</translation>
    </message>
    <message>
        <source>If the EW check succeeds, %1</source>
        <translation>Wenn die EW-Probe gelingt, %1</translation>
    </message>
    <message>
        <source>Hidden dice adjustment</source>
        <translation>Verdeckte Würfelkorrektur</translation>
    </message>
    <message>
        <source>a shown %1 lands</source>
        <translation>echte Chance bei angezeigten %1</translation>
    </message>
    <message>
        <source>%1 looks for %2 at %3</source>
        <translation>%1 sucht %2 auf %3</translation>
    </message>
    <message>
        <source>EW check needed</source>
        <translation>Nötige EW-Probe</translation>
    </message>
    <message>
        <source>for both the score and the distance</source>
        <translation>für Ortungswert und Entfernung</translation>
    </message>
    <message>
        <source>Chance on sensors</source>
        <translation>Chance mit Sensoren</translation>
    </message>
    <message>
        <source>it is in sight</source>
        <translation>das Ziel ist in Sicht</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Mean level</source>
        <translation>Mittlere Stufe</translation>
    </message>
    <message>
        <source>The attackers look for the defenders at %1</source>
        <translation>Die Angreifer suchen die Verteidiger auf %1</translation>
    </message>
    <message>
        <source>The defenders look for the attackers at %1</source>
        <translation>Die Verteidiger suchen die Angreifer auf %1</translation>
    </message>
    <message>
        <source>sees an enemy</source>
        <translation>sieht einen Gegner</translation>
    </message>
    <message>
        <source>by sensors alone</source>
        <translation>allein mit Sensoren</translation>
    </message>
    <message>
        <source>by any of them; each rolls for itself</source>
        <translation>durch irgendeine Einheit; jede würfelt für sich</translation>
    </message>
    <message>
        <source>%1 of %2 against %3 at %4</source>
        <translation>%1 von %2 gegen %3 auf %4</translation>
    </message>
    <message>
        <source>Its own contact</source>
        <translation>Eigener Kontakt</translation>
    </message>
    <message>
        <source>its sight reaches %1</source>
        <translation>die Sicht reicht %1</translation>
    </message>
    <message>
        <source>A lancemate&apos;s contact</source>
        <translation>Kontakt eines Lanzenkameraden</translation>
    </message>
    <message>
        <source>No shot</source>
        <translation>Kein Schuss</translation>
    </message>
    <message>
        <source>with a shot in %1 of rounds</source>
        <translation>mit einem Schuss in %1 der Runden</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>Schaden eines Treffers</translation>
    </message>
    <message>
        <source>%1, less guard level %2</source>
        <translation>%1, abzüglich Schutzstufe %2</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Schaden je Runde</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Sensors against concealment</source>
        <translation>Sensoren gegen Tarnung</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>What each screen adds to the roll, and the chance of a contact in the first of three bands, which is %1 with no screen. Screens add up.</source>
        <translation>Was jede Abschirmung zum Wurf addiert, und die Kontaktchance im ersten von drei Bändern, die ohne Abschirmung %1 beträgt. Abschirmungen addieren sich.</translation>
    </message>
    <message>
        <source>Which probe beats what</source>
        <translation>Welche Sonde was überwindet</translation>
    </message>
    <message>
        <source>This plan follows it. Some cells are assumed.</source>
        <translation>Dieser Plan folgt der Tabelle. Einige Zellen sind angenommen.</translation>
    </message>
    <message>
        <source>For reference: this plan follows the graded rule above. Some cells are assumed.</source>
        <translation>Zum Nachschlagen: Dieser Plan folgt der abgestuften Regel oben. Einige Zellen sind angenommen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>yes, but harder</source>
        <translation>ja, aber schwerer</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Shield 2</source>
        <translation>Schild 2</translation>
    </message>
    <message>
        <source>Shield 4</source>
        <translation>Schild 4</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Stealth</translation>
    </message>
    <message>
        <source>Stealth, shield 4</source>
        <translation>Stealth, Schild 4</translation>
    </message>
    <message>
        <source>Tactics %1</source>
        <translation>Taktik %1</translation>
    </message>
    <message>
        <source>A mech with</source>
        <translation>Ein Mech mit</translation>
    </message>
    <message>
        <source>How far sensors reach with an EW check of 0, and the chance of a contact close by. Rows with gear have Tactics 4. The gear is that of the mod&apos;s own examples; its stealth is 0.20_4_1_2_3.</source>
        <translation>Wie weit Sensoren bei einer EW-Probe von 0 reichen, und die Kontaktchance aus der Nähe. Zeilen mit Ausrüstung haben Taktik 4. Die Ausrüstung stammt aus den Beispielen der Mod; ihr Stealth ist 0.20_4_1_2_3.</translation>
    </message>
    <message>
        <source>Probe 3</source>
        <translation>Sonde 3</translation>
    </message>
    <message>
        <source>Advanced sensors 2</source>
        <translation>Erweiterte Sensoren 2</translation>
    </message>
    <message>
        <source>Jammed 3</source>
        <translation>Störung 3</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>Sichtbar auf</translation>
    </message>
    <message>
        <source>New blip at</source>
        <translation>Neues Echo auf</translation>
    </message>
    <message>
        <source>Tracked to</source>
        <translation>Verfolgt bis</translation>
    </message>
    <message>
        <source>For an observer without gear. A shot needs the target seen by someone of the side, or a Sensor Lock.</source>
        <translation>Für einen Beobachter ohne Ausrüstung. Für einen Schuss muss jemand auf der eigenen Seite das Ziel sehen, oder es braucht eine Sensorerfassung.</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>In forest, at its edge</source>
        <translation>Im Wald, am Rand</translation>
    </message>
    <message>
        <source>In water</source>
        <translation>Im Wasser</translation>
    </message>
    <message>
        <source>What a contact tells</source>
        <translation>Was ein Kontakt verrät</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Tells</source>
        <translation>Verrät</translation>
    </message>
    <message>
        <source>sensor range, and a score of %1</source>
        <translation>Sensorreichweite und Ortungswert %1</translation>
    </message>
    <message>
        <source>Any contact of the side may be fired on. Sight is apart from these levels.</source>
        <translation>Auf jeden Kontakt der eigenen Seite darf gefeuert werden. Die Sicht ist von diesen Stufen unabhängig.</translation>
    </message>
    <message>
        <source>a roll for its band</source>
        <translation>einen Wurf für das Band</translation>
    </message>
    <message>
        <source>sensor range</source>
        <translation>Sensorreichweite</translation>
    </message>
    <message>
        <source>sensor range, and Tactics %1</source>
        <translation>Sensorreichweite und Taktik %1</translation>
    </message>
    <message>
        <source>What the attackers find</source>
        <translation>Was die Angreifer finden</translation>
    </message>
    <message>
        <source>What the defenders find</source>
        <translation>Was die Verteidiger finden</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Target&apos;s size</source>
        <translation>Größe des Ziels</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Target shut down or prone</source>
        <translation>Ziel abgeschaltet oder am Boden</translation>
    </message>
    <message>
        <source>Target&apos;s defensive gear</source>
        <translation>Schutzausrüstung des Ziels</translation>
    </message>
    <message>
        <source>In crystals or radiation</source>
        <translation>In Kristallen oder Strahlung</translation>
    </message>
    <message>
        <source>Own gear, or a PPC hit</source>
        <translation>Eigene Ausrüstung oder PPC-Treffer</translation>
    </message>
    <message>
        <source>Weapon&apos;s accuracy</source>
        <translation>Genauigkeit der Waffe</translation>
    </message>
    <message>
        <source>Target&apos;s concealment</source>
        <translation>Tarnung des Ziels</translation>
    </message>
    <message>
        <source>Artemis</source>
        <translation>Artemis</translation>
    </message>
    <message>
        <source>Homing on a Narc pod</source>
        <translation>Anflug auf Narc-Boje</translation>
    </message>
    <message>
        <source>Secondary target</source>
        <translation>Sekundärziel</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Mimetic armor</source>
        <translation>Mimetische Panzerung</translation>
    </message>
    <message>
        <source>Heat vision</source>
        <translation>Wärmesicht</translation>
    </message>
    <message>
        <source>No visuals</source>
        <translation>Keine Sicht</translation>
    </message>
    <message>
        <source>Jammed by ECM</source>
        <translation>Durch ECM gestört</translation>
    </message>
    <message>
        <source>Target&apos;s ECM shield</source>
        <translation>ECM-Schild des Ziels</translation>
    </message>
    <message>
        <source>Target&apos;s stealth</source>
        <translation>Stealth des Ziels</translation>
    </message>
    <message>
        <source>Narc</source>
        <translation>Narc</translation>
    </message>
    <message>
        <source>TAG</source>
        <translation>TAG</translation>
    </message>
    <message>
        <source>No sensors</source>
        <translation>Keine Sensoren</translation>
    </message>
    <message>
        <source>Firing blind</source>
        <translation>Blindfeuer</translation>
    </message>
    <message>
        <source>after a probe of %1</source>
        <translation>nach Sonde %1</translation>
    </message>
    <message>
        <source>Observer shut down</source>
        <translation>Beobachter abgeschaltet</translation>
    </message>
    <message>
        <source>Observer prone</source>
        <translation>Beobachter am Boden</translation>
    </message>
    <message>
        <source>Observer&apos;s optics</source>
        <translation>Optik des Beobachters</translation>
    </message>
    <message>
        <source>Observer&apos;s rangefinder</source>
        <translation>Entfernungsmesser des Beobachters</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>bands end at %1, %2 and %3</source>
        <translation>Bänder enden bei %1, %2 und %3</translation>
    </message>
    <message>
        <source>short band</source>
        <translation>kurzes Band</translation>
    </message>
    <message>
        <source>medium band</source>
        <translation>mittleres Band</translation>
    </message>
    <message>
        <source>long band</source>
        <translation>langes Band</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>außer Reichweite</translation>
    </message>
    <message>
        <source>under the strict rule</source>
        <translation>nach der strengen Regel</translation>
    </message>
    <message>
        <source>defeats it</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>to the roll</source>
        <translation>auf den Wurf</translation>
    </message>
    <message>
        <source>Inside the probe&apos;s radius</source>
        <translation>Im Radius der Sonde</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>kein Wurf</translation>
    </message>
    <message>
        <source>Two dice must show</source>
        <translation>Zwei Würfel müssen zeigen</translation>
    </message>
    <message>
        <source>no roll will do</source>
        <translation>kein Wurf genügt</translation>
    </message>
    <message>
        <source>Target&apos;s own signature</source>
        <translation>Eigene Signatur des Ziels</translation>
    </message>
    <message>
        <source>to the score</source>
        <translation>auf den Ortungswert</translation>
    </message>
    <message>
        <source>Advanced sensors</source>
        <translation>Erweiterte Sensoren</translation>
    </message>
    <message>
        <source>Probe ping</source>
        <translation>Sonden-Ping</translation>
    </message>
    <message>
        <source>Limit on ECM</source>
        <translation>ECM-Grenze</translation>
    </message>
    <message>
        <source>to the score; and a blip at any distance</source>
        <translation>auf den Ortungswert; dazu ein Echo auf jede Entfernung</translation>
    </message>
    <message>
        <source>for a score of 0</source>
        <translation>für Ortungswert 0</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1&#xa0;m</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>position and kind</source>
        <translation>Position und Art</translation>
    </message>
    <message>
        <source>armor and weapon types</source>
        <translation>Panzerung und Waffentypen</translation>
    </message>
    <message>
        <source>structure and weapon names</source>
        <translation>Struktur und Waffennamen</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>position only</source>
        <translation>nur Position</translation>
    </message>
    <message>
        <source>kind and details</source>
        <translation>Art und Details</translation>
    </message>
    <message>
        <source>fully seen</source>
        <translation>voll sichtbar</translation>
    </message>
    <message>
        <source>Gunnery %1</source>
        <translation>Schießen %1</translation>
    </message>
    <message>
        <source>All modifiers</source>
        <translation>Alle Modifikatoren</translation>
    </message>
    <message>
        <source>bonuses only cancel penalties</source>
        <translation>Boni gleichen nur Mali aus</translation>
    </message>
    <message>
        <source>which costs %1</source>
        <translation>das kostet %1</translation>
    </message>
    <message>
        <source>rounded, from 5 to 95 %</source>
        <translation>gerundet, von 5 bis 95&#xa0;%</translation>
    </message>
    <message>
        <source>Visual range</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>in whole hexes</source>
        <translation>in ganzen Hexfeldern</translation>
    </message>
    <message>
        <source>Target&apos;s visibility</source>
        <translation>Sichtbarkeit des Ziels</translation>
    </message>
    <message>
        <source>with night vision</source>
        <translation>mit Nachtsicht</translation>
    </message>
    <message>
        <source>mimetic charges: %1</source>
        <translation>mimetische Ladungen: %1</translation>
    </message>
    <message>
        <source>reaches %1</source>
        <translation>reicht %1</translation>
    </message>
    <message>
        <source>the line is blocked</source>
        <translation>die Linie ist blockiert</translation>
    </message>
    <message>
        <source>reaches %1; with %2 of cover the line counts for %3</source>
        <translation>reicht %1; mit %2 Deckung zählt die Linie als %3</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>with tactics bonus %1 and an EW check of %2</source>
        <translation>mit Taktikbonus %1 und EW-Probe %2</translation>
    </message>
    <message>
        <source>Target&apos;s ground</source>
        <translation>Gelände am Ziel</translation>
    </message>
    <message>
        <source>Target&apos;s signature</source>
        <translation>Signatur des Ziels</translation>
    </message>
    <message>
        <source>shut down</source>
        <translation>abgeschaltet</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Jede Kategorie</translation>
    </message>
    <message>
        <source>For a ton</source>
        <translation>Pro Tonne</translation>
    </message>
    <message>
        <source>Mech bay</source>
        <translation>Mech-Hangar</translation>
    </message>
    <message>
        <source>Equip My Lance</source>
        <translation>Meine Lanze ausrüsten</translation>
    </message>
    <message>
        <source>Exact, for one weapon at %1 from its target.</source>
        <translation>Exakt, für eine Waffe in %1 Entfernung vom Ziel.</translation>
    </message>
    <message>
        <source>Weapons in grey have no shot there.</source>
        <translation>Graue Waffen können dort nicht schießen.</translation>
    </message>
    <message>
        <source>Battle damage</source>
        <translation>Gefechtsschäden</translation>
    </message>
    <message>
        <source>With this damage it is destroyed. Lower it, or remove the unit.</source>
        <translation>Mit diesem Schaden ist die Einheit zerstört. Verringere ihn, oder entferne die Einheit.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>In all. What the locations below do not account for wears down all armor alike, and then all structure.</source>
        <translation>Insgesamt. Was die Zonen unten nicht erklären, trifft alle Panzerung gleichmäßig und dann alle Struktur.</translation>
    </message>
    <message>
        <source>By location</source>
        <translation>Nach Zone</translation>
    </message>
    <message>
        <source>The armor, rear armor and structure lost, a location to a line: leftArm 40 0 12</source>
        <translation>Verlorene Panzerung, Rückenpanzerung und Struktur, eine Zone je Zeile: leftArm 40 0 12</translation>
    </message>
    <message>
        <source>Ammunition used</source>
        <translation>Verbrauchte Munition</translation>
    </message>
    <message>
        <source>The rounds fired and the name of their box, one to a line.</source>
        <translation>Die abgefeuerten Schüsse und der Name ihres Behälters, einer je Zeile.</translation>
    </message>
    <message>
        <source>Items lost</source>
        <translation>Verlorene Teile</translation>
    </message>
    <message>
        <source>The location and the name of a destroyed item, one to a line.</source>
        <translation>Die Zone und der Name eines zerstörten Teils, eines je Zeile.</translation>
    </message>
    <message>
        <source>Coolant vented</source>
        <translation>Kühlmittel abgelassen</translation>
    </message>
    <message>
        <source>%1, which says what it feeds, is not among the files, so it was taken to feed %2. Import the two together.</source>
        <translation>%1 sagt, was sie versorgt, ist aber nicht unter den Dateien. Daher wurde %2 angenommen. Importiere beide zusammen.</translation>
    </message>
    <message>
        <source>It is a melee attack, whose figures come from each chassis.</source>
        <translation>Das ist ein Nahkampfangriff, dessen Werte vom jeweiligen Chassis kommen.</translation>
    </message>
    <message>
        <source>the JSON files of weapons, gear, mechs, vehicles and their chassis, from the game or a Mods folder, or LowVisibility&apos;s settings</source>
        <translation>die JSON-Dateien von Waffen, Ausrüstung, Mechs, Fahrzeugen und ihren Chassis, aus dem Spiel oder einem Mods-Ordner, oder die Einstellungen von LowVisibility</translation>
    </message>
    <message>
        <source>its action does not suit what its path selects</source>
        <translation>ihre Aktion passt nicht zu dem, was ihr Pfad auswählt</translation>
    </message>
    <message>
        <source>its path selects nothing</source>
        <translation>ihr Pfad wählt nichts aus</translation>
    </message>
    <message>
        <source>Muster cannot follow the path %1.</source>
        <translation>Muster kann dem Pfad %1 nicht folgen.</translation>
    </message>
    <message>
        <source>The instruction for %1 needs the game&apos;s own file. Import the game&apos;s data folder together with the mods.</source>
        <translation>Die Anweisung für %1 braucht die Datei des Spiels. Importiere dessen Datenordner zusammen mit den Mods.</translation>
    </message>
    <message>
        <source>The instruction for %1 fails: %2. As in the game, none of the merges for this file count.</source>
        <translation>Die Anweisung für %1 schlägt fehl: %2. Wie im Spiel zählt keine der Änderungen an dieser Datei.</translation>
    </message>
    <message>
        <source>%1 is left out, as it is in the game: %2.</source>
        <translation>%1 bleibt weg, wie im Spiel: %2.</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>er ist ausgeschaltet</translation>
    </message>
    <message>
        <source>It has no Name, so the game does not load this mod. Give it one.</source>
        <translation>Name fehlt, daher lädt das Spiel diesen Mod nicht. Gib ihm einen.</translation>
    </message>
    <message>
        <source>an earlier mod has its name</source>
        <translation>ein früherer Mod trägt seinen Namen</translation>
    </message>
    <message>
        <source>it is for another version of the game than 1.9.1</source>
        <translation>er ist für eine andere Spielversion als 1.9.1</translation>
    </message>
    <message>
        <source>an entry of its manifest has no Path</source>
        <translation>einem Eintrag seines Manifests fehlt Path</translation>
    </message>
    <message>
        <source>it conflicts with %1</source>
        <translation>er verträgt sich nicht mit %1</translation>
    </message>
    <message>
        <source>it needs %1, which does not load</source>
        <translation>er braucht %1, der nicht geladen wird</translation>
    </message>
    <message>
        <source>It was read, though these mods that it needs are not among the files: %1.</source>
        <translation>Er wurde gelesen, obwohl diese Mods, die er braucht, nicht unter den Dateien sind: %1.</translation>
    </message>
    <message>
        <source>MechEngineer fits an engine to mechs without one as the game starts. Here they keep the stock rules, as an estimate. Their number: %1.</source>
        <translation>MechEngineer gibt Mechs ohne Reaktor beim Spielstart einen. Hier behalten sie als Schätzung die Standardregeln. Ihre Zahl: %1.</translation>
    </message>
    <message>
        <source>These bear on a fight and are not modelled, each with the number of files that have it: %1.</source>
        <translation>Dies wirkt sich auf einen Kampf aus und ist nicht nachgebildet, jeweils mit der Zahl der Dateien: %1.</translation>
    </message>
    <message>
        <source>These mods run code of their own. Any rule that it changes stays as in the stock game: %1.</source>
        <translation>Diese Mods führen eigenen Code aus. Jede Regel, die er ändert, bleibt wie im Grundspiel: %1.</translation>
    </message>
    <message>
        <source>Of some spots that it can reach, a unit takes the one where the fire that it can give most outweighs the fire that it will take, near the range of its doctrine. Cover, evasion, heat and a shot from behind all count.</source>
        <translation>Von einigen erreichbaren Stellen nimmt eine Einheit die, an der ihr Feuer das erwartete Gegenfeuer am meisten überwiegt, nahe der Distanz ihrer Doktrin. Deckung, Ausweichen, Hitze und ein Schuss von hinten zählen mit.</translation>
    </message>
    <message>
        <source>It fires on the enemy that does most harm for the points that it has left, with its coolest weapons first, as far as its heat allows.</source>
        <translation>Sie feuert auf den Gegner, der für seine verbliebenen Punkte am meisten schadet, mit den kühlsten Waffen zuerst, soweit ihre Hitze es erlaubt.</translation>
    </message>
    <message>
        <source>It uses an ability, a probe or a mortar only where that gains more than its attack would.</source>
        <translation>Eine Fähigkeit, Sonde oder einen Mörser nutzt sie nur, wenn das mehr bringt als ihr Angriff.</translation>
    </message>
    <message>
        <source>The odds are those of units that follow simple doctrines, not of the game&apos;s AI or of a player. There is no morale and no retreat. %1</source>
        <translation>Die Chancen gelten für Einheiten, die einfachen Doktrinen folgen, nicht für die KI des Spiels oder einen Spieler. Es gibt keine Moral und keinen Rückzug. %1</translation>
    </message>
    <message>
        <source>melee estimated from tons</source>
        <translation>Nahkampf nach Tonnen geschätzt</translation>
    </message>
    <message>
        <source>A mech whose type gives no figures for melee strikes like a stock mech of its tons. Taking up the catalogue&apos;s figures brings the real ones.</source>
        <translation>Ein Mech, dessen Typ keine Nahkampfwerte hat, schlägt wie ein Serienmech seiner Tonnage. Übernimmst du die Werte des Katalogs, gelten die echten.</translation>
    </message>
    <message>
        <source>Coolant Vent estimated</source>
        <translation>Kühlmittelausstoß geschätzt</translation>
    </message>
    <message>
        <source>Coolant Vent is taken to shed %1 heat once in %2 rounds, and to add %3 in each of the others. The game&apos;s own figures were not obtained.</source>
        <translation>Für den Kühlmittelausstoß ist angenommen, dass er einmal in %2 Runden %1 Hitze abführt und in jeder anderen %3 hinzufügt. Die Werte des Spiels lagen nicht vor.</translation>
    </message>
    <message>
        <source>the probe&apos;s ping estimated</source>
        <translation>Ping der Sonde geschätzt</translation>
    </message>
    <message>
        <source>The stock probe is taken to lock every enemy within %1, for %2 heat, and then to rest for %3 rounds. The game&apos;s own figures were not obtained.</source>
        <translation>Für die Seriensonde ist angenommen, dass sie für %2 Hitze jeden Gegner im Umkreis von %1 erfasst und dann %3 Runden ruht. Die Werte des Spiels lagen nicht vor.</translation>
    </message>
    <message>
        <source>mortar estimated</source>
        <translation>Mörser geschätzt</translation>
    </message>
    <message>
        <source>A mortar is taken to reach %1, and to deal its mean damage.</source>
        <translation>Für einen Mörser sind %1 Reichweite und sein mittlerer Schaden angenommen.</translation>
    </message>
    <message>
        <source>Under the stock ECM a hidden unit still shows as a blip, each enemy in the field that sees it takes a charge, and the charges come back in full.</source>
        <translation>Unter dem Serien-ECM bleibt eine verborgene Einheit als Echo sichtbar, jeder Gegner im Feld, der sie sieht, nimmt eine Ladung, und die Ladungen kehren ganz zurück.</translation>
    </message>
    <message>
        <source>Sides alternate within a phase. A unit turns freely after its move. Each attack strips one evasion pip. A Sensor Lock or a blow takes the place of an attack, a restart takes the activation, and Bulwark counts only with cover or bracing.</source>
        <translation>In einer Phase wechseln sich die Seiten ab. Nach ihrem Zug dreht sich eine Einheit frei. Jeder Angriff nimmt einen Ausweichpunkt. Sensorerfassung oder ein Schlag ersetzt den Angriff, ein Neustart kostet die Aktivierung, und Bollwerk zählt nur mit Deckung oder gewappnet.</translation>
    </message>
    <message>
        <source>Every shot rolls to hit by itself, and only LRMs cluster. Damage passes inward from a lost location. A weapon survives one critical hit and other gear none; a box more than half full explodes. Only a mech that was unsteady before an attack falls. A side that can neither shoot nor strike has lost.</source>
        <translation>Jeder Schuss würfelt für sich, und nur LRMs bündeln. Schaden wandert von einer verlorenen Zone nach innen. Eine Waffe übersteht einen kritischen Treffer, andere Ausrüstung keinen; eine mehr als halb volle Kiste explodiert. Nur ein Mech, der vor dem Angriff schwankte, stürzt. Eine Seite, die weder schießen noch schlagen kann, hat verloren.</translation>
    </message>
    <message>
        <source>Advance on the enemy, no faster than the rest of the side can follow.</source>
        <translation>Auf den Gegner vorrücken, nicht schneller, als der Rest der Seite folgen kann.</translation>
    </message>
    <message>
        <source>Close until four fifths of its firepower is at short range.</source>
        <translation>Aufschließen, bis vier Fünftel der Feuerkraft auf kurzer Distanz sind.</translation>
    </message>
    <message>
        <source>Strike a blow where that does more than its weapons would.</source>
        <translation>Zuschlagen, wo das mehr bewirkt als die Waffen.</translation>
    </message>
    <message>
        <source>Keep the longest range that is short for a third of its firepower.</source>
        <translation>Die größte Distanz halten, die für ein Drittel der Feuerkraft kurz ist.</translation>
    </message>
    <message>
        <source>Strike only an enemy that has come too near to shoot well.</source>
        <translation>Nur einen Gegner schlagen, der zum Schießen zu nah gekommen ist.</translation>
    </message>
    <message>
        <source>Go a little ahead of the side.</source>
        <translation>Der Seite ein wenig vorausgehen.</translation>
    </message>
    <message>
        <source>Keep the enemy at the edge of its sight, or of its sensors if it has Sensor Lock.</source>
        <translation>Den Gegner am Rand der Sicht halten, mit Sensorerfassung am Rand der Sensoren.</translation>
    </message>
    <message>
        <source>Fire from behind a hill where that spares it more than it loses.</source>
        <translation>Hinter einem Hügel feuern, wo das mehr erspart als kostet.</translation>
    </message>
    <message>
        <source>Stand braced, and hold fire. In cover, draw back out of sight of an enemy that nears.</source>
        <translation>Gewappnet stehen und nicht feuern. In Deckung vor einem nahenden Gegner außer Sicht weichen.</translation>
    </message>
    <message>
        <source>Brawl, if two thirds of its firepower are at their best within 180 m.</source>
        <translation>Aufschließen, wenn zwei Drittel der Feuerkraft bis 180 m am besten wirken.</translation>
    </message>
    <message>
        <source>Else hold a range.</source>
        <translation>Sonst eine Distanz halten.</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Unwegsames Gelände</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Geothermal</source>
        <translation>Geothermie</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>ECM against missiles</source>
        <translation>ECM gegen Raketen</translation>
    </message>
    <message>
        <source>Target on rough ground</source>
        <translation>Ziel in unwegsamem Gelände</translation>
    </message>
    <message>
        <source>Death from above</source>
        <translation>Todessprung</translation>
    </message>
    <message>
        <source>Added to its carrier&apos;s own.</source>
        <translation>Kommt zum Wert des Trägers hinzu.</translation>
    </message>
    <message>
        <source>Melee figures</source>
        <translation>Nahkampfwerte</translation>
    </message>
    <message>
        <source>For each point of Piloting</source>
        <translation>Je Punkt Steuern</translation>
    </message>
    <message>
        <source>Factor against a vehicle</source>
        <translation>Faktor gegen ein Fahrzeug</translation>
    </message>
    <message>
        <source>Segments that landing fills</source>
        <translation>Segmente durch die Landung</translation>
    </message>
    <message>
        <source>Probe, vent and mortar</source>
        <translation>Sonde, Ausstoß und Mörser</translation>
    </message>
    <message>
        <source>Radius of the probe&apos;s ping</source>
        <translation>Radius des Sondenpings</translation>
    </message>
    <message>
        <source>Heat of a ping</source>
        <translation>Hitze eines Pings</translation>
    </message>
    <message>
        <source>Rounds between pings</source>
        <translation>Runden zwischen Pings</translation>
    </message>
    <message>
        <source>Heat that a vent sheds</source>
        <translation>Abgeführte Hitze</translation>
    </message>
    <message>
        <source>Heat in each round after</source>
        <translation>Hitze je Runde danach</translation>
    </message>
    <message>
        <source>Vents once in so many rounds</source>
        <translation>Ausstoß alle … Runden</translation>
    </message>
    <message>
        <source>Range of a mortar</source>
        <translation>Reichweite eines Mörsers</translation>
    </message>
    <message>
        <source>Piloting: longer sprint</source>
        <translation>Steuern: längerer Sprint</translation>
    </message>
    <message>
        <source>Share more of a longer sprint</source>
        <translation>Zuschlag des längeren Sprints</translation>
    </message>
    <message>
        <source>A mech&apos;s other costs</source>
        <translation>Weitere Kosten eines Mechs</translation>
    </message>
    <message>
        <source>In percent, for rubble, whirlwind, crystals, radiation, rough, marsh, geothermal and ice.</source>
        <translation>In Prozent, für Schutt, Wirbelwind, Kristalle, Strahlung, Unwegsames, Sumpf, Geothermie und Eis.</translation>
    </message>
    <message>
        <source>In percent, for forest, water and road, and then in the order of a mech&apos;s other costs.</source>
        <translation>In Prozent, für Wald, Wasser und Straße, dann in der Folge der weiteren Kosten eines Mechs.</translation>
    </message>
    <message>
        <source>Costs on tracks</source>
        <translation>Kosten auf Ketten</translation>
    </message>
    <message>
        <source>Costs on wheels</source>
        <translation>Kosten auf Rädern</translation>
    </message>
    <message>
        <source>Cost of rubble for heavy units</source>
        <translation>Schutt für schwere Einheiten</translation>
    </message>
    <message>
        <source>Factor on a sprint in cover</source>
        <translation>Faktor auf Sprint in Deckung</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>In the game, %1 needs %2 %3.</source>
        <translation>Im Spiel braucht %1 %2 %3.</translation>
    </message>
    <message>
        <source>In the game, %1 needs %2.</source>
        <translation>Im Spiel setzt %1 %2 voraus.</translation>
    </message>
    <message>
        <source>In the game, a pilot has at most two abilities of level 5, and one of level 8.</source>
        <translation>Im Spiel hat ein Pilot höchstens zwei Fähigkeiten der Stufe 5 und eine der Stufe 8.</translation>
    </message>
    <message>
        <source>It has no weapon, so it can only strike blows.</source>
        <translation>Er hat keine Waffe und kann daher nur zuschlagen.</translation>
    </message>
    <message>
        <source>take off %1</source>
        <translation>%1 ausbauen</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>There are too few free slots.</source>
        <translation>Es sind zu wenige Slots frei.</translation>
    </message>
    <message>
        <source>The chassis takes no more jump jets.</source>
        <translation>Das Chassis nimmt keine weiteren Sprungdüsen auf.</translation>
    </message>
    <message>
        <source>There is no free hardpoint of its kind.</source>
        <translation>Es ist kein passender Waffenpunkt frei.</translation>
    </message>
    <message>
        <source>%1 does not go in this location.</source>
        <translation>%1 gehört nicht in diese Zone.</translation>
    </message>
    <message>
        <source>%1 is for mechs of %2 to %3 tons.</source>
        <translation>%1 ist für Mechs von %2 bis %3 Tonnen.</translation>
    </message>
    <message>
        <source>%1: %2 Move it, or take it out.</source>
        <translation>%1: %2 Verlege es, oder baue es aus.</translation>
    </message>
    <message>
        <source>%1: there are not the hardpoints for %2. Move a weapon.</source>
        <translation>%1: Es fehlen die Waffenpunkte für %2. Verlege eine Waffe.</translation>
    </message>
    <message>
        <source>%1: it has %2 armor, and can carry at most %3.</source>
        <translation>%1: hat %2 Panzerung und trägt höchstens %3.</translation>
    </message>
    <message>
        <source>%1: it has %2 rear armor, and can carry at most %3.</source>
        <translation>%1: hat %2 Rückenpanzerung und trägt höchstens %3.</translation>
    </message>
    <message>
        <source>%1: %2 is built in, and cannot be taken out. Put it back.</source>
        <translation>%1: %2 ist fest eingebaut und lässt sich nicht ausbauen. Setze es wieder ein.</translation>
    </message>
    <message>
        <source>In C-bills.</source>
        <translation>In C-Noten.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Explodes when destroyed</source>
        <translation>Explodiert bei Zerstörung</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Selten</translation>
    </message>
    <message>
        <source>Advice offers it only if your mech bay has it.</source>
        <translation>Der Rat bietet es nur an, wenn dein Mech-Hangar es hat.</translation>
    </message>
    <message>
        <source>Comes only with a unit</source>
        <translation>Nur mit einer Einheit</translation>
    </message>
    <message>
        <source>In the words of the game&apos;s files. An effect is on self, its weapons, its lance, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds.</source>
        <translation>In den Worten der Spieldateien. Ein Effekt wirkt auf self, weapons, lance, auf allies, otherAllies oder enemies in einer Reichweite oder für einige Runden auf das target eines Treffers.</translation>
    </message>
    <message>
        <source>The most armor, slots and hardpoints of each location.</source>
        <translation>Höchste Panzerung, Slots und Waffenpunkte jeder Zone.</translation>
    </message>
    <message>
        <source>by tons</source>
        <translation>nach Tonnen</translation>
    </message>
    <message>
        <source>From above: damage</source>
        <translation>Sprung: Schaden</translation>
    </message>
    <message>
        <source>Of each of two hits.</source>
        <translation>Für jeden der zwei Treffer.</translation>
    </message>
    <message>
        <source>From above: instability</source>
        <translation>Sprung: Instabilität</translation>
    </message>
    <message>
        <source>From above: accuracy</source>
        <translation>Sprung: Genauigkeit</translation>
    </message>
    <message>
        <source>Damage to each own leg</source>
        <translation>Schaden je eigenem Bein</translation>
    </message>
    <message>
        <source>Factor on the armor&apos;s weight</source>
        <translation>Faktor aufs Panzergewicht</translation>
    </message>
    <message>
        <source>Fixed equipment</source>
        <translation>Feste Ausrüstung</translation>
    </message>
    <message>
        <source>The location and the name of each item that cannot be taken out, one to a line.</source>
        <translation>Zone und Name jedes Teils, das sich nicht ausbauen lässt, eines je Zeile.</translation>
    </message>
    <message>
        <source>Price of the chassis</source>
        <translation>Preis des Chassis</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Wheeled</source>
        <translation>Räder</translation>
    </message>
    <message>
        <source>Of the chassis and its engine, without any sink that is mounted.</source>
        <translation>Von Chassis und Reaktor, ohne eingebaute Wärmetauscher.</translation>
    </message>
    <message>
        <source>by the rules</source>
        <translation>nach den Regeln</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>Was er tragen kann</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Erfahrung</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Ohne Einstufung</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>It makes each skill that you leave blank 1, 2, 4, 6 or 8.</source>
        <translation>Sie setzt jede leer gelassene Fertigkeit auf 1, 2, 4, 6 oder 8.</translation>
    </message>
    <message>
        <source>Better blows; steadier at 4 and 9; one more evasion pip at 6 and 10; a longer sprint at 7.</source>
        <translation>Bessere Schläge; standfester bei 4 und 9; ein Ausweichpunkt mehr bei 6 und 10; längerer Sprint bei 7.</translation>
    </message>
    <message>
        <source>Sure Footing</source>
        <translation>Trittsicher</translation>
    </message>
    <message>
        <source>Ace Pilot</source>
        <translation>Pilotenass</translation>
    </message>
    <message>
        <source>Coolant Vent</source>
        <translation>Kühlmittelausstoß</translation>
    </message>
    <message>
        <source>More in direct fire</source>
        <translation>Zusatz bei direktem Feuer</translation>
    </message>
    <message>
        <source>Evasion pips ignored</source>
        <translation>Ignorierte Ausweichpunkte</translation>
    </message>
    <message>
        <source>In place of an attack</source>
        <translation>Statt eines Angriffs</translation>
    </message>
    <message>
        <source>Locks every enemy near by</source>
        <translation>Erfasst alle nahen Gegner</translation>
    </message>
    <message>
        <source>Shell that it fires</source>
        <translation>Verschossene Granate</translation>
    </message>
    <message>
        <source>Radius of the blast</source>
        <translation>Radius der Explosion</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Granaten</translation>
    </message>
    <message>
        <source>Where it fits</source>
        <translation>Wohin es passt</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>Slots in each side torso and limb</source>
        <translation>Slots je Seitentorso und Glied</translation>
    </message>
    <message>
        <source>Lightest mech, in tons</source>
        <translation>Leichtester Mech, in Tonnen</translation>
    </message>
    <message>
        <source>Heaviest mech, in tons</source>
        <translation>Schwerster Mech, in Tonnen</translation>
    </message>
    <message>
        <source>Select a lance, and double-click a mech or vehicle in the catalogue to add it. Then choose its pilot, and refit it in the mech lab.

The odds appear as soon as both sides have a unit.</source>
        <translation>Wähle eine Lanze, und doppelklicke im Katalog auf einen Mech oder ein Fahrzeug. Wähle dann den Piloten, und rüste im Mech-Labor um.

Die Chancen erscheinen, sobald beide Seiten eine Einheit haben.</translation>
    </message>
    <message>
        <source>Mech lab</source>
        <translation>Mech-Labor</translation>
    </message>
    <message>
        <source>Round patches of forest, hill, water and other ground. Draw them on the map.</source>
        <translation>Runde Flecken aus Wald, Hügel, Wasser und anderem Gelände. Zeichne sie auf der Karte.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>By a toss</source>
        <translation>Per Münzwurf</translation>
    </message>
    <message>
        <source>Which side opens the first phase in which both have a unit.</source>
        <translation>Welche Seite die erste Phase eröffnet, in der beide eine Einheit haben.</translation>
    </message>
    <message>
        <source>damage and heat by the shooter&apos;s evasion</source>
        <translation>Schaden und Hitze nach dem Ausweichen des Schützen</translation>
    </message>
    <message>
        <source>can lock every enemy near by</source>
        <translation>kann alle nahen Gegner erfassen</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) that strike all within %1</source>
        <translation>
            <numerusform>%n Granate, die alles im Umkreis von %1 trifft</numerusform>
            <numerusform>%n Granaten, die alles im Umkreis von %1 treffen</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat at the start</source>
        <translation>Hitze zu Beginn</translation>
    </message>
    <message>
        <source>Instability at the start</source>
        <translation>Instabilität zu Beginn</translation>
    </message>
    <message>
        <source>At %1 nobody has a shot yet, so this is for %2. Exact, for one weapon.</source>
        <translation>Auf %1 hat noch niemand einen Schuss, daher gilt dies für %2. Exakt, für eine Waffe.</translation>
    </message>
    <message>
        <source>the target&apos;s ECM foils indirect fire</source>
        <translation>das ECM des Ziels vereitelt indirektes Feuer</translation>
    </message>
    <message>
        <source>the target has a stealth charge of its ECM left</source>
        <translation>das Ziel hat noch eine Tarnladung seines ECM</translation>
    </message>
    <message>
        <source>Piloting %1</source>
        <translation>Steuern %1</translation>
    </message>
    <message>
        <source>Shooter&apos;s pips or jump</source>
        <translation>Ausweichen oder Sprung des Schützen</translation>
    </message>
    <message>
        <source>Target&apos;s gear or marks</source>
        <translation>Ausrüstung oder Marken des Ziels</translation>
    </message>
    <message>
        <source>Omni</source>
        <translation>Omni</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>Turns to overheat</source>
        <translation>Züge bis zur Überhitzung</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>It sheds all that its weapons make.</source>
        <translation>Er führt alles ab, was seine Waffen erzeugen.</translation>
    </message>
    <message>
        <source>Each turn of firing everything adds %1 heat, and it overheats above %2.</source>
        <translation>Jeder Zug mit allen Waffen bringt %1 Hitze, und über %2 überhitzt er.</translation>
    </message>
    <message>
        <source>Alpha heat</source>
        <translation>Alpha-Hitze</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Kühlung</translation>
    </message>
    <message>
        <source>%1 of its own and %2 from gear, at %3 in this biome.</source>
        <translation>%1 eigene und %2 durch Ausrüstung, bei %3 in diesem Biom.</translation>
    </message>
    <message>
        <source>Sustained damage</source>
        <translation>Dauerschaden</translation>
    </message>
    <message>
        <source>What it can fire turn after turn within its cooling, the coolest weapons first, if all hit.</source>
        <translation>Was er Zug um Zug im Rahmen seiner Kühlung feuern kann, die kühlsten Waffen zuerst, wenn alles trifft.</translation>
    </message>
    <message>
        <source>In C-bills, as the game lists the stock mech.</source>
        <translation>In C-Noten, wie das Spiel den Serienmech führt.</translation>
    </message>
    <message>
        <source>In C-bills: the chassis, what is mounted, and 625 for each point of armor.</source>
        <translation>In C-Noten: das Chassis, alles Eingebaute und 625 je Panzerpunkt.</translation>
    </message>
    <message>
        <source>Alpha damage</source>
        <translation>Alpha-Schaden</translation>
    </message>
    <message>
        <source>Stability damage</source>
        <translation>Stabilitätsschaden</translation>
    </message>
    <message>
        <source>Longest range</source>
        <translation>Größte Reichweite</translation>
    </message>
    <message>
        <source>Mean best range</source>
        <translation>Mittlere beste Reichweite</translation>
    </message>
    <message>
        <source>Of its weapons, up to where long range begins.</source>
        <translation>Seiner Waffen, bis die lange Distanz beginnt.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Damage against range</source>
        <translation>Schaden nach Distanz</translation>
    </message>
    <message>
        <source>All weapons, with this pilot&apos;s chance against a heavy mech that stands in the open</source>
        <translation>Alle Waffen, mit der Chance dieses Piloten gegen einen schweren Mech, der im Freien steht</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>Erwarteter Schaden</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>Düsen</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take out everything that is not fixed</source>
        <translation>Alles ausbauen, was nicht fest ist</translation>
    </message>
    <message>
        <source>Max Armor</source>
        <translation>Max. Panzerung</translation>
    </message>
    <message>
        <source>Spread as much armor as its tonnage allows</source>
        <translation>So viel Panzerung verteilen, wie die Tonnage erlaubt</translation>
    </message>
    <message>
        <source>Go back to the equipment and armor that its type comes with</source>
        <translation>Zur Ausrüstung und Panzerung des Typs zurückkehren</translation>
    </message>
    <message>
        <source>The blow</source>
        <translation>Der Schlag</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>Die Landung</translation>
    </message>
    <message>
        <source>%1 and pings with its probe</source>
        <translation>%1 und pingt mit der Sonde</translation>
    </message>
    <message>
        <source>%1 after firing at %2</source>
        <translation>%1 nach dem Feuer auf %2</translation>
    </message>
    <message>
        <source>%1 and strikes %2</source>
        <translation>%1 und schlägt %2</translation>
    </message>
    <message>
        <source>%1 and lands on %2</source>
        <translation>%1 und landet auf %2</translation>
    </message>
    <message>
        <source>%1 and shells %2</source>
        <translation>%1 und beschießt %2</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>im Nahkampf</translation>
    </message>
    <message>
        <source>with a death from above</source>
        <translation>mit einem Todessprung</translation>
    </message>
    <message>
        <source>with a shell</source>
        <translation>mit einer Granate</translation>
    </message>
    <message>
        <source>%1 vents coolant, and will shed %2 more heat</source>
        <translation>%1 stößt Kühlmittel aus und führt %2 Hitze mehr ab</translation>
    </message>
    <message>
        <source>the target cannot dodge</source>
        <translation>das Ziel kann nicht ausweichen</translation>
    </message>
    <message>
        <source>%1, behind a hill</source>
        <translation>%1, hinter einem Hügel</translation>
    </message>
    <message>
        <source>%1, behind cover</source>
        <translation>%1, hinter Deckung</translation>
    </message>
    <message>
        <source>Sight / sensors</source>
        <translation>Sicht / Sensoren</translation>
    </message>
    <message>
        <source>How far each enemy is on the map, and whether it is seen across the ground between, or else the chance of a contact by sensors in a round.</source>
        <translation>Wie weit jeder Gegner auf der Karte entfernt ist und ob er über das Gelände dazwischen zu sehen ist, sonst die Chance auf einen Sensorkontakt in einer Runde.</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Keep its range, whether it sees the enemy or not.</source>
        <translation>Die Entfernung halten, ob der Feind zu sehen ist oder nicht.</translation>
    </message>
    <message>
        <source>Fight from its cover, until it has had no shot for three rounds.</source>
        <translation>Aus der Deckung kämpfen, bis drei Runden kein Schuss möglich war.</translation>
    </message>
    <message>
        <source>Come out sooner, if it is fast and the enemy is upon it.</source>
        <translation>Früher herauskommen, wenn die Einheit schnell und der Gegner heran ist.</translation>
    </message>
    <message>
        <source>Press on while its side is far ahead, or the enemy is concealed at range.</source>
        <translation>Nachsetzen, solange die eigene Seite weit vorn liegt oder der Gegner auf Distanz getarnt ist.</translation>
    </message>
</context>
<context>
    <name>battletech ammunition</name>
    <message>
        <source>Rounds</source>
        <translation>Schuss</translation>
    </message>
</context>
<context>
    <name>battletech fit</name>
    <message>
        <source>Stock</source>
        <translation>Serie</translation>
    </message>
</context>
<context>
    <name>battletech line of fire</name>
    <message>
        <source>Clear</source>
        <translation>Frei</translation>
    </message>
</context>
<context>
    <name>battletech pilot</name>
    <message>
        <source>Green</source>
        <translation>Grünschnabel</translation>
    </message>
</context>
<context>
    <name>battletech short</name>
    <message>
        <source>Pips</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Spotted</source>
        <translation>Gesichtet</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
</context>
<context>
    <name>battletech weight</name>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
</context>
<context>
    <name>chart title</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 nach %2</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1 needs a number.</source>
        <translation>%1 braucht eine Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>This battle is large, so Muster stopped after %n run(s). Use --runs for more.</source>
        <translation>
            <numerusform>Dieser Kampf ist groß, daher hat Muster nach %n Durchlauf aufgehört. Mehr gibt es mit --runs.</numerusform>
            <numerusform>Dieser Kampf ist groß, daher hat Muster nach %n Durchläufen aufgehört. Mehr gibt es mit --runs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what the force may be made of, with --using NAME,NAME.</source>
        <translation>Gib mit --using NAME,NAME an, woraus die Streitmacht bestehen darf.</translation>
    </message>
    <message>
        <source>--vary cannot be %1. Write it as FIELD=FROM..TO, such as settings.range=0..20.</source>
        <translation>--vary darf nicht %1 sein. Schreibe FELD=VON..BIS, etwa settings.range=0..20.</translation>
    </message>
    <message>
        <source>Give --vary once, or twice with two different fields.</source>
        <translation>Gib --vary einmal an oder zweimal mit verschiedenen Feldern.</translation>
    </message>
    <message>
        <source>the cheapest force that wins</source>
        <translation>die billigste Streitmacht, die gewinnt</translation>
    </message>
    <message>
        <source>the single changes that help most</source>
        <translation>die Einzeländerungen, die am meisten bringen</translation>
    </message>
    <message>
        <source>two plans on the same luck</source>
        <translation>zwei Pläne bei gleichem Würfelglück</translation>
    </message>
    <message>
        <source>the odds against one field, or two</source>
        <translation>die Chancen abhängig von einem oder zwei Feldern</translation>
    </message>
    <message>
        <source>the win chance in the course of one battle</source>
        <translation>die Siegchance im Verlauf eines Kampfes</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>print comma-separated values</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message>
        <source>en, de or fr, for what people read (default: the system&apos;s)</source>
        <translation>en, de oder fr, für alles, was Menschen lesen (Vorgabe: die des Systems)</translation>
    </message>
    <message>
        <source>fight exactly battles 0 to N − 1</source>
        <translation>genau die Kämpfe 0 bis N − 1 austragen</translation>
    </message>
    <message>
        <source>fight until chances are known to ±P (default 0.003; to compare, 0.005; to sweep, 0.01)</source>
        <translation>kämpfen, bis die Chancen auf ±P genau sind (Vorgabe 0.003; bei compare 0.005; bei sweep 0.01)</translation>
    </message>
    <message>
        <source>the luck to use (default 1)</source>
        <translation>der Startwert des Zufalls (Vorgabe 1)</translation>
    </message>
    <message>
        <source>how many to use; the answer is the same (default: every core)</source>
        <translation>wie viele genutzt werden; das Ergebnis bleibt gleich (Vorgabe: alle Kerne)</translation>
    </message>
    <message>
        <source>the number of the battle, from 0</source>
        <translation>die Nummer des Kampfes, ab 0</translation>
    </message>
    <message>
        <source>whom to advise: attacker or defender (default: the plan&apos;s own side)</source>
        <translation>wer beraten wird: attacker oder defender (Vorgabe: die eigene Seite des Plans)</translation>
    </message>
    <message>
        <source>how much work advice may take, as a multiple of the usual</source>
        <translation>wie viel Aufwand die Beratung treiben darf, als Vielfaches des üblichen</translation>
    </message>
    <message>
        <source>rank by gain, or by value: the gain for the cost</source>
        <translation>ordnen nach gain (Nutzen) oder value (Nutzen je Kosten)</translation>
    </message>
    <message>
        <source>a field and its span, such as settings.range=0..20; twice for a grid</source>
        <translation>ein Feld und seine Spanne, etwa settings.range=0..20; zweimal für ein Raster</translation>
    </message>
    <message>
        <source>how many values of each field to try</source>
        <translation>wie viele Werte je Feld geprüft werden</translation>
    </message>
    <message>
        <source>add the log of a typical battle, or of the one given by --trial</source>
        <translation>das Protokoll eines typischen oder des mit --trial gewählten Kampfes anhängen</translation>
    </message>
    <message>
        <source>leave out the advice, which takes a few seconds</source>
        <translation>die Beratung weglassen, die einige Sekunden dauert</translation>
    </message>
    <message>
        <source>a4 or letter (default: as is usual where you are)</source>
        <translation>a4 oder letter (Vorgabe: wie bei dir üblich)</translation>
    </message>
    <message>
        <source>the game that the files are from</source>
        <translation>das Spiel, aus dem die Dateien stammen</translation>
    </message>
    <message>
        <source>read a table&apos;s column as this field, or with no field pass it over; may be repeated</source>
        <translation>eine Tabellenspalte als dieses Feld lesen oder, ohne Feld, übergehen; mehrfach möglich</translation>
    </message>
    <message>
        <source>point or comma, for a table whose figures do not show which</source>
        <translation>point oder comma, wenn die Zahlen einer Tabelle das Dezimalzeichen nicht verraten</translation>
    </message>
    <message>
        <source>a setting of the new plan, such as the edition that a roster is for</source>
        <translation>eine Einstellung des neuen Plans, etwa die Edition, für die eine Aufstellung gilt</translation>
    </message>
    <message>
        <source>import the rest even if some lines or files cannot be used</source>
        <translation>den Rest importieren, auch wenn einige Zeilen oder Dateien unbrauchbar sind</translation>
    </message>
    <message>
        <source>the plan&apos;s entries instead of its roster</source>
        <translation>die Einträge des Plans statt seiner Aufstellung</translation>
    </message>
    <message>
        <source>use this library instead of your own</source>
        <translation>diese Bibliothek statt deiner eigenen nutzen</translation>
    </message>
    <message>
        <source>a tag for the plan that is added; may be repeated</source>
        <translation>ein Tag für den hinzugefügten Plan; wiederholbar</translation>
    </message>
    <message>
        <source>list only the plans with these words</source>
        <translation>nur Pläne mit diesen Wörtern auflisten</translation>
    </message>
    <message>
        <source>This command has no option %1. %2</source>
        <translation>Dieser Befehl hat keine Option %1. %2</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>Gib --%1 oder --%2 an, nicht beides.</translation>
    </message>
    <message>
        <source>Something is missing after the command.</source>
        <translation>Nach dem Befehl fehlt etwas.</translation>
    </message>
    <message>
        <source>%1 is one word too many. Put quotation marks round a name with spaces.</source>
        <translation>%1 ist ein Wort zu viel. Setze Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>--seed cannot be %1. Use a whole number from 0 to 18446744073709551615.</source>
        <translation>--seed darf nicht %1 sein. Gib eine ganze Zahl von 0 bis 18446744073709551615 an.</translation>
    </message>
    <message>
        <source>%1
Usage: muster %2</source>
        <translation>%1
Aufruf: muster %2</translation>
    </message>
    <message>
        <source>Usage: muster %1</source>
        <translation>Aufruf: muster %1</translation>
    </message>
    <message>
        <source>Muster, a battle planner.

Usage: muster [PLAN…]      opens the window
       muster COMMAND …    needs no display

Commands:</source>
        <translation>Muster, ein Kampfplaner.

Aufruf: muster [PLAN…]      öffnet das Fenster
        muster BEFEHL …     braucht kein Display

Befehle:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>print this help, or the version</source>
        <translation>diese Hilfe oder die Version ausgeben</translation>
    </message>
    <message>
        <source>PLAN is a .muster file, - for standard input, example:NAME, or a share code.
The exit code is 0 for success, 2 for bad input and 1 for any other failure.</source>
        <translation>PLAN ist eine .muster-Datei, - für die Standardeingabe, example:NAME oder ein Plancode.
Der Exit-Code ist 0 bei Erfolg, 2 bei falscher Eingabe und 1 bei jedem anderen Fehler.</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a file. %2 See muster --help.</source>
        <translation>%1 ist weder ein Befehl noch eine Datei. %2 Siehe muster --help.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The answer could not be written out. Check the free space where it goes.</source>
        <translation>Das Ergebnis ließ sich nicht ausgeben. Prüfe den freien Platz am Ziel.</translation>
    </message>
    <message>
        <source>Say where the report goes, with -o FILE.</source>
        <translation>Gib mit -o DATEI an, wohin der Bericht soll.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>The library has no plan %1. %2 See muster library list.</source>
        <translation>Die Bibliothek hat keinen Plan %1. %2 Siehe muster library list.</translation>
    </message>
    <message>
        <source>The library cannot %1. Use add, list or export.</source>
        <translation>Die Bibliothek kennt die Aktion %1 nicht. Verwende add, list oder export.</translation>
    </message>
    <message>
        <source>who wins, and at what cost</source>
        <translation>wer gewinnt und zu welchem Preis</translation>
    </message>
    <message>
        <source>every weapon against every enemy</source>
        <translation>jede Waffe gegen jeden Gegner</translation>
    </message>
    <message>
        <source>the figures of the charts</source>
        <translation>die Werte der Diagramme</translation>
    </message>
    <message>
        <source>one battle, event by event</source>
        <translation>ein Kampf, Ereignis für Ereignis</translation>
    </message>
    <message>
        <source>make a plan from tables, a game&apos;s own files, or folders of them</source>
        <translation>einen Plan aus Tabellen, Spieldateien oder ganzen Ordnern erstellen</translation>
    </message>
    <message>
        <source>print a plan&apos;s roster or entries, or a game&apos;s catalogue, as CSV</source>
        <translation>Aufstellung oder Einträge eines Plans oder den Katalog eines Spiels als CSV ausgeben</translation>
    </message>
    <message>
        <source>print a plan as a share code</source>
        <translation>einen Plan als Plancode ausgeben</translation>
    </message>
    <message>
        <source>the games and their examples</source>
        <translation>die Spiele und ihre Beispiele</translation>
    </message>
    <message>
        <source>print an example plan</source>
        <translation>einen Beispielplan ausgeben</translation>
    </message>
    <message>
        <source>use the library of plans</source>
        <translation>die Planbibliothek nutzen</translation>
    </message>
    <message>
        <source>There is nothing to import: no line follows the header. Check that it is the right file.</source>
        <translation>Es gibt nichts zu importieren: Auf die Kopfzeile folgt keine Zeile. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>--column cannot be %1. Write it as HEADING=FIELD.</source>
        <translation>--column darf nicht %1 sein. Schreibe ÜBERSCHRIFT=FELD.</translation>
    </message>
    <message>
        <source>This game has no field %1. %2</source>
        <translation>Dieses Spiel hat kein Feld %1. %2</translation>
    </message>
    <message>
        <source>Say which game the files are from, with --game GAME.</source>
        <translation>Gib mit --game SPIEL an, aus welchem Spiel die Dateien stammen.</translation>
    </message>
    <message>
        <source>muster: There is no display to open the window on. See muster --help for what works without one.</source>
        <translation>muster: Es gibt kein Display für das Fenster. Was ohne Display geht, zeigt muster --help.</translation>
    </message>
    <message>
        <source>where to write, or - for standard output; for a report, a name ending in .pdf, .html or .txt</source>
        <translation>wohin geschrieben wird, oder - für die Standardausgabe; für einen Bericht ein Name auf .pdf, .html oder .txt</translation>
    </message>
    <message>
        <source>what a table&apos;s rows are: roster, or a kind of entry such as weapon; NAME=KIND for one entry</source>
        <translation>was die Zeilen einer Tabelle sind: roster oder eine Art von Eintrag wie weapon; NAME=KIND für einen Eintrag</translation>
    </message>
    <message>
        <source>also replace the entries that were edited or imported</source>
        <translation>auch bearbeitete und importierte Einträge ersetzen</translation>
    </message>
    <message>
        <source>print a plan with today&apos;s built-in figures</source>
        <translation>einen Plan mit den heutigen mitgelieferten Werten ausgeben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A plan holds one entry of each name, so these were left out: %1. Use --setting to choose another edition.</source>
        <translation>Ein Plan enthält jeden Namen nur einmal, daher fehlen diese Einträge: %1. Wähle mit --setting eine andere Edition.</translation>
    </message>
    <message>
        <source>The plan that these files make</source>
        <translation>Der Plan aus diesen Dateien</translation>
    </message>
    <message>
        <source>There is no library %1. Check the name.</source>
        <translation>Es gibt keine Bibliothek %1. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>-o would overwrite %1, which this command reads. Give the output another name.</source>
        <translation>-o würde %1 überschreiben, das dieser Befehl liest. Gib der Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was edited or imported, and keeps its figures. --all would replace them.</source>
        <translation>%1 wurde bearbeitet oder importiert und behält seine Werte. --all würde sie ersetzen.</translation>
    </message>
    <message>
        <source>A force is made of units, so --changes must allow them. For equipment alone, use “muster equip”.</source>
        <translation>Eine Streitmacht besteht aus Einheiten, also muss --changes sie zulassen. Für Ausrüstung allein nimm „muster equip“.</translation>
    </message>
    <message>
        <source>who should carry what, within stock and budget</source>
        <translation>wer was tragen sollte, im Rahmen von Bestand und Budget</translation>
    </message>
    <message>
        <source>how many you own of a row, type or item, or a file that lists them; may be repeated</source>
        <translation>wie viele du von einer Zeile, einem Typ oder Gegenstand besitzt, oder eine Datei damit; wiederholbar</translation>
    </message>
    <message>
        <source>the most that may be added to your side&apos;s cost (default: the plan&apos;s)</source>
        <translation>um wie viel die Kosten deiner Seite höchstens steigen dürfen (Vorgabe: wie im Plan)</translation>
    </message>
    <message>
        <source>a row or a type (default: the first row of your side)</source>
        <translation>eine Zeile oder ein Typ (Vorgabe: die erste Zeile deiner Seite)</translation>
    </message>
    <message>
        <source>a row or a type (default: the enemy&apos;s first row)</source>
        <translation>eine Zeile oder ein Typ (Vorgabe: die erste Zeile des Gegners)</translation>
    </message>
    <message>
        <source>an input or a filter of the explorer, such as dodge=3; may be repeated</source>
        <translation>eine Eingabe oder ein Filter des Waffenvergleichs, etwa dodge=3; wiederholbar</translation>
    </message>
    <message>
        <source>every weapon of the catalogue, for one shooter and target</source>
        <translation>jede Waffe des Katalogs, für einen Schützen und ein Ziel</translation>
    </message>
    <message>
        <source>--stock cannot be %1. Write it as NAME=COUNT, or name a file.</source>
        <translation>--stock kann nicht %1 sein. Schreib NAME=ANZAHL oder nenne eine Datei.</translation>
    </message>
    <message>
        <source>--%1 cannot be %2, which is neither a row nor a type that can shoot. %3</source>
        <translation>--%1 kann nicht %2 sein: Das ist weder eine Zeile noch ein Typ, der schießen kann. %3</translation>
    </message>
    <message>
        <source>%1 has no weapons to compare. “muster table” shows what each kind of unit does.</source>
        <translation>%1 hat keine Waffen zum Vergleichen. „muster table“ zeigt, was jede Art von Einheit leistet.</translation>
    </message>
    <message>
        <source>--input cannot be %1. Write it as KEY=VALUE.</source>
        <translation>--input kann nicht %1 sein. Schreib SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>these sections, in this order, in place of the sheet&apos;s usual ones</source>
        <translation>diese Abschnitte in dieser Reihenfolge statt der üblichen des Blatts</translation>
    </message>
    <message>
        <source>the same as --sheet brief</source>
        <translation>dasselbe wie --sheet brief</translation>
    </message>
    <message>
        <source>write a report as PDF, HTML, Markdown, BBCode or text</source>
        <translation>einen Bericht als PDF, HTML, Markdown, BBCode oder Text schreiben</translation>
    </message>
    <message>
        <source>--brief and --sheet ask for different sheets. Give only one.</source>
        <translation>--brief und --sheet verlangen verschiedene Blätter. Gib nur eines an.</translation>
    </message>
    <message>
        <source>share the stock over so many missions</source>
        <translation>den Bestand auf so viele Einsätze verteilen</translation>
    </message>
    <message>
        <source>pick a force from the stock for each target, in place of the plan&apos;s</source>
        <translation>für jedes Ziel eine Flotte aus dem Bestand wählen statt der des Plans</translation>
    </message>
    <message>
        <source>the library&apos;s profiles, in place of its plans</source>
        <translation>die Profile der Bibliothek statt ihrer Pläne</translation>
    </message>
    <message>
        <source>count the debris in the profit</source>
        <translation>die Trümmer zum Gewinn zählen</translation>
    </message>
    <message>
        <source>brief, full, roster, story or targets (default: full)</source>
        <translation>brief, full, roster, story oder targets (Vorgabe: full)</translation>
    </message>
    <message>
        <source>one force against many enemies, and the raids to fly</source>
        <translation>eine Truppe gegen viele Gegner, und die lohnenden Raubzüge</translation>
    </message>
    <message>
        <source>%1 is a plan of %2. Give targets of %3.</source>
        <translation>%1 ist ein Plan für %2. Gib Ziele für %3 an.</translation>
    </message>
    <message>
        <source>%1 has no enemy to fight.</source>
        <translation>%1 enthält keinen Gegner.</translation>
    </message>
    <message>
        <source>%1 holds something that is no target, and was passed over. Use import for your own forces.</source>
        <translation>%1 enthält etwas, das kein Ziel ist und übergangen wurde. Nimm import für deine eigenen Truppen.</translation>
    </message>
    <message>
        <source>%1 has no raids. Leave out --slots, --pick and --debris.</source>
        <translation>In %1 gibt es keine Raubzüge. Lass --slots, --pick und --debris weg.</translation>
    </message>
    <message>
        <source>There is no target. Give files with reports or plans, or a plan that has opponents.</source>
        <translation>Es gibt kein Ziel. Gib Dateien mit Berichten oder Plänen an, oder einen Plan mit Gegnern.</translation>
    </message>
    <message>
        <source>the chance of the objective to reach (default 0.9)</source>
        <translation>die angestrebte Erfolgschance (Vorgabe 0.9)</translation>
    </message>
    <message>
        <source>the rows or types allowed (default: the side&apos;s rows)</source>
        <translation>die erlaubten Zeilen oder Typen (Vorgabe: die Zeilen der Seite)</translation>
    </message>
    <message>
        <source>a group to rebuild; may be repeated (default: each that has a row allowed)</source>
        <translation>eine Gruppe, die neu aufgestellt wird; wiederholbar (Vorgabe: jede mit einer erlaubten Zeile)</translation>
    </message>
    <message>
        <source>count a battle that leaves loot behind as a failure</source>
        <translation>einen Kampf, der Beute zurücklässt, als Misserfolg zählen</translation>
    </message>
    <message>
        <source>the kinds allowed: units, equipment, skills, orders (default: all)</source>
        <translation>die erlaubten Arten: units, equipment, skills, orders (Vorgabe: alle)</translation>
    </message>
    <message>
        <source>cost, losses, profit or profitWithDebris (default cost)</source>
        <translation>cost (Kosten), losses (Verluste), profit (Gewinn) oder profitWithDebris (Gewinn mit Trümmern); Vorgabe cost</translation>
    </message>
    <message>
        <source>a figure for the table, such as profit.attacker or rounds</source>
        <translation>eine Kennzahl für die Tabelle, etwa profit.attacker oder rounds</translation>
    </message>
    <message>
        <source>how many rounds were fought, if the fight is not over</source>
        <translation>wie viele Runden gekämpft wurden, wenn der Kampf nicht vorbei ist</translation>
    </message>
    <message>
        <source>how lucky a real result was, and the plan that goes on from it</source>
        <translation>wie viel Glück ein echtes Ergebnis war, und der Plan, der daran anschließt</translation>
    </message>
    <message>
        <source>%1 holds no combat report. Give one, or the plan as it stands afterwards.</source>
        <translation>%1 enthält keinen Kampfbericht. Gib einen an, oder den Plan, wie er danach aussieht.</translation>
    </message>
    <message>
        <source>The report has other forces than the plan, so its own are used.</source>
        <translation>Der Bericht hat andere Truppen als der Plan, daher gelten seine eigenen.</translation>
    </message>
    <message>
        <source>Only the first combat report is used.</source>
        <translation>Nur der erste Kampfbericht wird verwendet.</translation>
    </message>
    <message>
        <source>This plan holds no result. Give a combat report too, or the plan as it stands afterwards.</source>
        <translation>Dieser Plan enthält kein Ergebnis. Gib auch einen Kampfbericht an, oder den Plan, wie er danach aussieht.</translation>
    </message>
    <message>
        <source>what each unit carries, against what it can</source>
        <translation>was jede Einheit trägt, und was sie tragen kann</translation>
    </message>
    <message>
        <source>%1 has no units to fit out. “muster report --sheet roster” lists what each carries.</source>
        <translation>%1 hat keine Einheiten zum Ausrüsten. „muster report --sheet roster“ zeigt, was jede trägt.</translation>
    </message>
    <message>
        <source>There is nothing to import: these files add and change nothing.</source>
        <translation>Es gibt nichts zu importieren: Diese Dateien ergänzen und ändern nichts.</translation>
    </message>
    <message>
        <source>add every type of unit that the game itself fields</source>
        <translation>jeden Einheitentyp hinzufügen, den das Spiel selbst aufstellt</translation>
    </message>
    <message>
        <source>%1 fields no units of its own. Leave out --prey.</source>
        <translation>%1 stellt keine eigenen Einheiten auf. Lass --prey weg.</translation>
    </message>
</context>
<context>
    <name>colony</name>
    <message>
        <source>%1 debris</source>
        <translation>%1 Trümmer</translation>
    </message>
    <message>
        <source>The debris share is not published. Here wrecked ships leave %1 of the first two resources, unless a resource has a share of its own; structures leave none.</source>
        <translation>Der Trümmeranteil ist nicht veröffentlicht. Hier hinterlassen zerstörte Schiffe %1 der ersten beiden Rohstoffe, sofern ein Rohstoff keinen eigenen Anteil hat; Anlagen hinterlassen nichts.</translation>
    </message>
    <message>
        <source>research adds up linearly</source>
        <translation>Forschung wirkt linear</translation>
    </message>
    <message>
        <source>Each research level adds 10 % of the base value, without compounding or rounding.</source>
        <translation>Jede Forschungsstufe bringt 10&#xa0;% des Grundwerts, ohne Zinseszins und ohne Rundung.</translation>
    </message>
    <message>
        <source>wrecks draw fire until the round ends</source>
        <translation>Wracks werden bis Rundenende beschossen</translation>
    </message>
    <message>
        <source>Targets are drawn alike from all units that began the round, so a shot at one already killed is lost. Hull damage lasts the battle.</source>
        <translation>Ziele werden gleichmäßig aus allen Einheiten gelost, die die Runde begonnen haben; ein Schuss auf eine schon zerstörte ist also verloren. Hüllenschaden bleibt den ganzen Kampf.</translation>
    </message>
    <message>
        <source>Lost points are the build cost of what was lost, at the set number of points for 1,000 of each resource.</source>
        <translation>Verlorene Punkte sind die Baukosten der Verluste, mit der eingestellten Punktzahl je 1.000 eines Rohstoffs.</translation>
    </message>
    <message>
        <source>No fuel figures are published, so profit is loot less losses.</source>
        <translation>Treibstoffwerte sind nicht veröffentlicht; der Gewinn ist daher Beute minus Verluste.</translation>
    </message>
    <message>
        <source>In the game one fleet attacks at a time. Here they fight as one; use Next Wave for two attacks.</source>
        <translation>Im Spiel greift immer nur eine Flotte an. Hier kämpfen sie gemeinsam; nutze „Nächste Welle“ für zwei Angriffe.</translation>
    </message>
    <message>
        <source>The fleet turns back</source>
        <translation>Die Flotte kehrt um</translation>
    </message>
    <message>
        <source>Loot: %1</source>
        <translation>Beute: %1</translation>
    </message>
    <message>
        <source>Debris: %1</source>
        <translation>Trümmer: %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Verlorene Punkte</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Gewinn mit Trümmern</translation>
    </message>
    <message>
        <source>%1 for the debris</source>
        <translation>%1 für die Trümmer</translation>
    </message>
    <message>
        <source>%1 × %2 for %3 %4</source>
        <translation>%1 × %2 für %3 %4</translation>
    </message>
    <message>
        <source>not home in time</source>
        <translation>nicht rechtzeitig zurück</translation>
    </message>
    <message>
        <source>not ready in time</source>
        <translation>nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>cannot fly, and stays at home</source>
        <translation>kann nicht fliegen und bleibt daheim</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Eine Menge</translation>
    </message>
    <message>
        <source>already</source>
        <translation>bereits</translation>
    </message>
    <message>
        <source>Before research</source>
        <translation>Ohne Forschung</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Laderaum</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Home in</source>
        <translation>Zurück in</translation>
    </message>
    <message>
        <source>Ready in</source>
        <translation>Fertig in</translation>
    </message>
    <message>
        <source>From now, such as 1:30 or 45m. It counts only if this is no later than the arrival.</source>
        <translation>Ab jetzt, etwa 1:30 oder 45m. Zählt nur, wenn das nicht nach der Ankunft liegt.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to attack.</source>
        <translation>Jede Stufe bringt 10&#xa0;% mehr Angriff.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to shields.</source>
        <translation>Jede Stufe bringt 10&#xa0;% mehr Schild.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to hulls.</source>
        <translation>Jede Stufe bringt 10&#xa0;% mehr Hülle.</translation>
    </message>
    <message>
        <source>When the level above is finished. If that is after the arrival, one level less counts.</source>
        <translation>Wann die oben genannte Stufe fertig ist. Liegt das nach der Ankunft, zählt eine Stufe weniger.</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Im Lager</translation>
    </message>
    <message>
        <source>Goods aboard</source>
        <translation>Ladung an Bord</translation>
    </message>
    <message>
        <source>They take up room that loot could have.</source>
        <translation>Sie belegt Platz, der dann für Beute fehlt.</translation>
    </message>
    <message>
        <source>Last level ready in</source>
        <translation>Letzte Stufe fertig in</translation>
    </message>
    <message>
        <source>Arrival in</source>
        <translation>Ankunft in</translation>
    </message>
    <message>
        <source>From now, such as 1:30 or 45m. Only what is ready or home by then counts.</source>
        <translation>Ab jetzt, etwa 1:30 oder 45m. Es zählt nur, was bis dahin fertig oder zurück ist.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>May fight</source>
        <translation>Dürfen kämpfen</translation>
    </message>
    <message>
        <source>Have become allies</source>
        <translation>Sind nun verbündet</translation>
    </message>
    <message>
        <source>One is a protected newcomer</source>
        <translation>Einer hat Anfängerschutz</translation>
    </message>
    <message>
        <source>Loot share</source>
        <translation>Beuteanteil</translation>
    </message>
    <message>
        <source>Debris share</source>
        <translation>Trümmeranteil</translation>
    </message>
    <message>
        <source>Of the first two resources in wrecked ships. The game&apos;s figure is not published.</source>
        <translation>Von den ersten beiden Rohstoffen zerstörter Schiffe. Der Wert des Spiels ist nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>A resource</source>
        <translation>Ein Rohstoff</translation>
    </message>
    <message>
        <source>as above</source>
        <translation>wie oben</translation>
    </message>
    <message>
        <source>Debris share of each resource</source>
        <translation>Trümmeranteil je Rohstoff</translation>
    </message>
    <message>
        <source>Points for 1,000 of each resource</source>
        <translation>Punkte je 1.000 eines Rohstoffs</translation>
    </message>
    <message>
        <source>Pulse Optics</source>
        <translation>Pulsoptik</translation>
    </message>
    <message>
        <source>Deflector Theory</source>
        <translation>Deflektortheorie</translation>
    </message>
    <message>
        <source>Hull Plating</source>
        <translation>Hüllenpanzerung</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colony</translation>
    </message>
    <message>
        <source>Type how many of each ship attack, and what stands against them.

The odds appear as soon as a ship is on its way.</source>
        <translation>Gib ein, wie viele Schiffe jedes Typs angreifen und was ihnen gegenübersteht.

Die Chancen erscheinen, sobald ein Schiff unterwegs ist.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Anlage</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Anlagen</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Frachter</translation>
    </message>
    <message>
        <source>The ship in which the room for the loot is counted.</source>
        <translation>Das Schiff, in dem der Laderaum für die Beute gezählt wird.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Raubzüge</translation>
    </message>
    <message>
        <source>Unit table</source>
        <translation>Einheitentabelle</translation>
    </message>
    <message>
        <source>Only my own units</source>
        <translation>Nur meine eigenen Einheiten</translation>
    </message>
    <message>
        <source>Hides the example table, once you have entered or imported your game&apos;s.</source>
        <translation>Blendet die Beispieltabelle aus, sobald du die deines Spiels eingegeben oder importiert hast.</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <translation>Nötige %1</translation>
    </message>
</context>
<context>
    <name>combine</name>
    <message>
        <source>A leader who is not a player can be hit only once the rest of the party is dead; a disabled droid still shields it.</source>
        <translation>Ein Anführer, der kein Spieler ist, kann erst getroffen werden, wenn der übrige Trupp tot ist; ein deaktivierter Droide deckt ihn noch.</translation>
    </message>
    <message>
        <source>A leader who is not a player can be hit once the rest of the party is dead or disabled.</source>
        <translation>Ein Anführer, der kein Spieler ist, kann getroffen werden, sobald der übrige Trupp tot oder deaktiviert ist.</translation>
    </message>
    <message>
        <source>Every leader can be hit from the start, although the published rules protect one who is not a player.</source>
        <translation>Jeder Anführer kann von Anfang an getroffen werden, obwohl die veröffentlichten Regeln einen schützen, der kein Spieler ist.</translation>
    </message>
    <message>
        <source>the fallen still fire</source>
        <translation>Gefallene feuern noch</translation>
    </message>
    <message>
        <source>A unit that falls in a round still fires in it. No other open point moves the odds as much.</source>
        <translation>Eine Einheit, die in einer Runde fällt, feuert in dieser noch. Kein anderer offener Punkt verschiebt die Chancen so stark.</translation>
    </message>
    <message>
        <source>the fallen do not fire back</source>
        <translation>Gefallene feuern nicht zurück</translation>
    </message>
    <message>
        <source>A unit that falls before its turn does not fire. No other open point moves the odds as much.</source>
        <translation>Eine Einheit, die vor ihrem Zug fällt, feuert nicht. Kein anderer offener Punkt verschiebt die Chancen so stark.</translation>
    </message>
    <message>
        <source>Spread Fire may repeat</source>
        <translation>Streufeuer kann Ziele wiederholen</translation>
    </message>
    <message>
        <source>Under Spread Fire each shot draws its target anew.</source>
        <translation>Bei Streufeuer wird das Ziel für jeden Schuss neu gelost.</translation>
    </message>
    <message>
        <source>Spread Fire never repeats</source>
        <translation>Streufeuer wiederholt kein Ziel</translation>
    </message>
    <message>
        <source>Under Spread Fire a weapon repeats a target only after it has aimed at every enemy.</source>
        <translation>Bei Streufeuer wiederholt eine Waffe ein Ziel erst, wenn sie auf jeden Gegner gezielt hat.</translation>
    </message>
    <message>
        <source>leaders are exposed</source>
        <translation>Anführer sind ungedeckt</translation>
    </message>
    <message>
        <source>NPC leaders fall last</source>
        <translation>NPC-Anführer fallen zuletzt</translation>
    </message>
    <message>
        <source>no penalty at optimum</source>
        <translation>kein Malus am Optimum</translation>
    </message>
    <message>
        <source>A weapon at its optimum range has no range penalty.</source>
        <translation>Auf ihrer optimalen Distanz hat eine Waffe keinen Distanzmalus.</translation>
    </message>
    <message>
        <source>drop-off even at optimum</source>
        <translation>Abfall auch am Optimum</translation>
    </message>
    <message>
        <source>The range formula applies even at the optimum range, where it costs a pistol about a ninth of its hits.</source>
        <translation>Die Distanzformel gilt auch auf der optimalen Distanz, wo sie eine Pistole etwa ein Neuntel ihrer Treffer kostet.</translation>
    </message>
    <message>
        <source>The rules do not say how grid distance is measured. Here: %1.</source>
        <translation>Die Regeln sagen nicht, wie die Distanz im Raster gemessen wird. Hier: %1.</translation>
    </message>
    <message>
        <source>both sides attack</source>
        <translation>beide Seiten greifen an</translation>
    </message>
    <message>
        <source>return fire only</source>
        <translation>nur Gegenfeuer</translation>
    </message>
    <message>
        <source>A battle is single attacks repeated, each on the first enemy party still standing, for at most %1 rounds. Defenders: %2.</source>
        <translation>Ein Kampf besteht aus wiederholten Einzelangriffen, jeweils auf den ersten noch stehenden gegnerischen Trupp, über höchstens %1 Runden. Verteidiger: %2.</translation>
    </message>
    <message>
        <source>Shields recover at each full hour of the battle; HP and ionic capacity at each full day.</source>
        <translation>Schilde erholen sich zu jeder vollen Stunde des Kampfes, TP und Ionenkapazität zu jedem vollen Tag.</translation>
    </message>
    <message>
        <source>Nothing recovers between rounds.</source>
        <translation>Zwischen den Runden erholt sich nichts.</translation>
    </message>
    <message>
        <source>The range factor multiplies the threshold; the damage roll is a whole number; a critical comes in (weapon skill − 1) % of hits; damage spills past a shield.</source>
        <translation>Der Distanzfaktor multipliziert die Schwelle; der Schadenswurf ist ganzzahlig; (Waffenfertigkeit − 1) % der Treffer sind kritisch; überschüssiger Schaden durchschlägt den Schild.</translation>
    </message>
    <message>
        <source>The primary slot fires on a tie; every built-in weapon that can hit fires; every shot of a weapon is rolled; poison is plain damage.</source>
        <translation>Bei Gleichstand feuert der Primärslot; jede eingebaute Waffe, die treffen kann, feuert; jeder Schuss einer Waffe wird gewürfelt; Gift ist gewöhnlicher Schaden.</translation>
    </message>
    <message>
        <source>These are the Ground Combat rules of %1, not compared with a real battle report. Force powers and deflection are left out, since their formulas were not found.</source>
        <translation>Es gelten die Bodenkampfregeln von %1, ohne Abgleich mit einem echten Kampfbericht. Machtkräfte und Ablenken fehlen, weil ihre Formeln nicht zu finden waren.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Angreifer siegen</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Verteidiger siegen</translation>
    </message>
    <message>
        <source>Both sides out</source>
        <translation>Beide Seiten kampfunfähig</translation>
    </message>
    <message>
        <source>Undecided at the round limit</source>
        <translation>Am Rundenlimit unentschieden</translation>
    </message>
    <message>
        <source>Neither side can do more harm</source>
        <translation>Keine Seite kann noch Schaden anrichten</translation>
    </message>
    <message>
        <source>Hours, first shot to last</source>
        <translation>Stunden, erster bis letzter Schuss</translation>
    </message>
    <message>
        <source>Any loss next round</source>
        <translation>Verlust in der nächsten Runde</translation>
    </message>
    <message>
        <source>Lost next round</source>
        <translation>Verloren in der nächsten Runde</translation>
    </message>
    <message>
        <source>Player stunned next round</source>
        <translation>Spieler nächste Runde betäubt</translation>
    </message>
    <message>
        <source>Player stunned at all</source>
        <translation>Spieler irgendwann betäubt</translation>
    </message>
    <message>
        <source>Replacement cost</source>
        <translation>Ersatzkosten</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>Erhaltene EP</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>At range %1</source>
        <translation>Auf Distanz %1</translation>
    </message>
    <message>
        <source>At ranges %1 to %2</source>
        <translation>Auf Distanz %1 bis %2</translation>
    </message>
    <message>
        <source>%1 the game has %2 fire %3, though %4 would do more.</source>
        <translation>%1 lässt das Spiel %2 mit %3 feuern, obwohl %4 mehr Schaden machen würde.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Expected damage next round</source>
        <translation>Erwarteter Schaden nächste Runde</translation>
    </message>
    <message>
        <source>best</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>Best range %1: you deal %2, you take %3.</source>
        <translation>Beste Distanz %1: Du teilst %2 aus und steckst %3 ein.</translation>
    </message>
    <message>
        <source>At no range do you deal more than you take.</source>
        <translation>Auf keiner Distanz teilst du mehr aus, als du einsteckst.</translation>
    </message>
    <message>
        <source>At range %1 you deal %2 and take %3.</source>
        <translation>Auf Distanz %1 teilst du %2 aus und steckst %3 ein.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>Chance that a shot lands</source>
        <translation>Chance, dass ein Schuss trifft</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>One weapon&apos;s damage a round</source>
        <translation>Schaden einer Waffe je Runde</translation>
    </message>
    <message>
        <source>%1 (%2) → %3</source>
        <translation>%1 (%2) → %3</translation>
    </message>
    <message>
        <source>Shots to kill</source>
        <translation>Schüsse bis Kill</translation>
    </message>
    <message>
        <source>Kill in a round</source>
        <translation>Kill in einer Runde</translation>
    </message>
    <message>
        <source>Shots to disable</source>
        <translation>Schüsse bis Deaktivierung</translation>
    </message>
    <message>
        <source>Disable in a round</source>
        <translation>Deaktiviert in einer Runde</translation>
    </message>
    <message>
        <source>Shots to put out</source>
        <translation>Schüsse bis Ausfall</translation>
    </message>
    <message>
        <source>Put out in a round</source>
        <translation>Ausfall in einer Runde</translation>
    </message>
    <message>
        <source>The chance that one shot lands.</source>
        <translation>Die Chance, dass ein einzelner Schuss trifft.</translation>
    </message>
    <message>
        <source>Damage a hit</source>
        <translation>Schaden je Treffer</translation>
    </message>
    <message>
        <source>The mean of a shot that lands, after armour.</source>
        <translation>Der Mittelwert eines Treffers, nach Rüstung.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Schaden je Runde</translation>
    </message>
    <message>
        <source>The mean over all of one weapon&apos;s shots, misses included.</source>
        <translation>Der Mittelwert über alle Schüsse einer Waffe, Fehlschüsse eingerechnet.</translation>
    </message>
    <message>
        <source>The mean number of shots, misses included, to kill, stun or disable the target.</source>
        <translation>Die mittlere Zahl der Schüsse samt Fehlschüssen, bis das Ziel tot, betäubt oder deaktiviert ist.</translation>
    </message>
    <message>
        <source>The chance that one weapon does it in one round, with every shot on this target.</source>
        <translation>Die Chance, dass eine Waffe es in einer Runde schafft, wenn jeder Schuss diesem Ziel gilt.</translation>
    </message>
    <message>
        <source>Damage roll</source>
        <translation>Schadenswurf</translation>
    </message>
    <message>
        <source>the mean of %1 to %2</source>
        <translation>Mittel aus %1 bis %2</translation>
    </message>
    <message>
        <source>Criticals</source>
        <translation>Kritische Treffer</translation>
    </message>
    <message>
        <source>%1 of hits do %2</source>
        <translation>%1 der Treffer machen %2</translation>
    </message>
    <message>
        <source>Points to take</source>
        <translation>Nötige Punkte</translation>
    </message>
    <message>
        <source>%1 damage cannot put this target out</source>
        <translation>Schadensart %1 kann dieses Ziel nicht ausschalten</translation>
    </message>
    <message>
        <source>shield %1</source>
        <translation>Schild %1</translation>
    </message>
    <message>
        <source>%1, stunned at 1</source>
        <translation>%1, bei 1 betäubt</translation>
    </message>
    <message>
        <source>%1: %2 with %3 against %4</source>
        <translation>%1: %2 mit %3 gegen %4</translation>
    </message>
    <message>
        <source>too large to work out exactly</source>
        <translation>zu groß für eine exakte Rechnung</translation>
    </message>
    <message>
        <source>Hits in a round</source>
        <translation>Treffer in einer Runde</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>Schaden eines Treffers</translation>
    </message>
    <message numerus="yes">
        <source>× %1 to hit × %n shot(s)</source>
        <translation>
            <numerusform>× %1 Trefferchance × %n Schuss</numerusform>
            <numerusform>× %1 Trefferchance × %n Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage in a round</source>
        <translation>Schaden in einer Runde</translation>
    </message>
    <message>
        <source>the mean, misses included</source>
        <translation>Mittelwert, mit Fehlschüssen</translation>
    </message>
    <message>
        <source>Shots needed</source>
        <translation>Nötige Schüsse</translation>
    </message>
    <message numerus="yes">
        <source>the chance that %n shot(s) take that many</source>
        <translation>
            <numerusform>die Chance, dass %n Schuss so viele nimmt</numerusform>
            <numerusform>die Chance, dass %n Schüsse so viele nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>enough</source>
        <translation>genug</translation>
    </message>
    <message>
        <source>The minimum damage, %1, is above the maximum, %2. Lower the one or raise the other.</source>
        <translation>Der Mindestschaden (%1) liegt über dem Höchstschaden (%2). Senke den einen oder erhöhe den anderen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Ionic</source>
        <translation>Ionen</translation>
    </message>
    <message>
        <source>%1 is stunned</source>
        <translation>%1 ist betäubt</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 ist deaktiviert</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 ist zerstört</translation>
    </message>
    <message>
        <source>%1 is killed</source>
        <translation>%1 ist tot</translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation>&lt; %1</translation>
    </message>
    <message>
        <source>%1 misses %2</source>
        <translation>%1 verfehlt %2</translation>
    </message>
    <message>
        <source>%1 hits %2 critically</source>
        <translation>%1 trifft %2 kritisch</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 trifft %2</translation>
    </message>
    <message>
        <source>%1: %2 %3 left</source>
        <translation>%1: noch %2 %3</translation>
    </message>
    <message>
        <source>%1, to no effect</source>
        <translation>%1, ohne Wirkung</translation>
    </message>
    <message>
        <source>%1: the shield takes it</source>
        <translation>%1: Der Schild fängt es ab</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>betäubt</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehlschüsse</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Shots with no target</source>
        <translation>Schüsse ohne Ziel</translation>
    </message>
    <message>
        <source>Units put out</source>
        <translation>Ausgeschaltete Einheiten</translation>
    </message>
    <message>
        <source>Leaders exposed</source>
        <translation>Ungedeckte Anführer</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Round %1, at range %2</source>
        <translation>Runde %1, Distanz %2</translation>
    </message>
    <message>
        <source>Round %1, at range %2, after %3</source>
        <translation>Runde %1, Distanz %2, nach %3</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>Angriff von %1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n shot(s) hurt, %3 XP</source>
        <translation>
            <numerusform>%1: %2 von %n Schuss mit Wirkung, %3 EP</numerusform>
            <numerusform>%1: %2 von %n Schüssen mit Wirkung, %3 EP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no target left for %n shot(s)</source>
        <translation>
            <numerusform>%1 hat für %n Schuss kein Ziel mehr</numerusform>
            <numerusform>%1 hat für %n Schüsse kein Ziel mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>The leader, %1, is exposed</source>
        <translation>Anführer %1 ist ungedeckt</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>%1 starts up again</source>
        <translation>%1 ist wieder einsatzbereit</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 regeneriert %2</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Kritischer Treffer</translation>
    </message>
    <message>
        <source>%1 × the maximum of %2</source>
        <translation>%1 × Maximum von %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>Rounded at random</source>
        <translation>Zufällig gerundet</translation>
    </message>
    <message>
        <source>Taken from the shield</source>
        <translation>Abzug vom Schild</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Abzug von %1</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>The slot %1 has room for %n item(s), so the rest are left out. Remove them.</source>
        <translation>
            <numerusform>Der Slot %1 fasst %n Gegenstand, der Rest bleibt unberücksichtigt. Entferne ihn.</numerusform>
            <numerusform>Der Slot %1 fasst %n Gegenstände, der Rest bleibt unberücksichtigt. Entferne ihn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only two dual-wield weapons can share a slot, so %1 is left out. Move it to another slot.</source>
        <translation>Nur zwei paarweise führbare Waffen können sich einen Slot teilen, daher bleibt %1 unberücksichtigt. Lege die Waffe in einen anderen Slot.</translation>
    </message>
    <message>
        <source>A droid&apos;s armour comes from its type, so %1 does nothing. Remove it.</source>
        <translation>Die Rüstung eines Droiden hängt von seinem Typ ab, daher bewirkt %1 nichts. Entferne den Gegenstand.</translation>
    </message>
    <message>
        <source>%1 needs a slot to itself in the game. Move it to the other weapon slot.</source>
        <translation>%1 braucht im Spiel einen eigenen Slot. Lege den Gegenstand in den anderen Waffenslot.</translation>
    </message>
    <message>
        <source>It cannot start with %1 points where its maximum is %2. Lower the figure, or clear it.</source>
        <translation>Die Einheit kann nicht mit %1 Punkten beginnen, wenn ihr Maximum %2 ist. Senke den Wert oder leere das Feld.</translation>
    </message>
    <message>
        <source>It has no figure for its HP or hull, so a human&apos;s %1 stands in. Enter one.</source>
        <translation>Für TP oder Hülle fehlt ein Wert, daher gelten die %1 eines Menschen. Gib einen ein.</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Schadensarten</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Schadensart</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Characters, NPCs and creatures.</source>
        <translation>Charaktere, NPCs und Kreaturen.</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <translation>Mechanisch</translation>
    </message>
    <message>
        <source>Droids and doors.</source>
        <translation>Droiden und Türen.</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Vehicle, ship, station</source>
        <translation>Fahrzeug, Schiff, Station</translation>
    </message>
    <message>
        <source>After the shield</source>
        <translation>Nach dem Schild</translation>
    </message>
    <message>
        <source>The published multipliers. Facilities, vehicles, ships and stations are not targets in ground combat.</source>
        <translation>Die veröffentlichten Faktoren. Gebäude, Fahrzeuge, Schiffe und Stationen sind im Bodenkampf keine Ziele.</translation>
    </message>
    <message>
        <source>ionic</source>
        <translation>Ionenkapazität</translation>
    </message>
    <message>
        <source>HP or hull</source>
        <translation>TP oder Hülle</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>The published thresholds, before range. The attack value is Dexterity plus half the weapon skill, rounded down.</source>
        <translation>Die veröffentlichten Schwellen, ohne Distanz. Der Angriffswert ist Geschick plus halbe Waffenfertigkeit, abgerundet.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>At 1 HP a player is stunned, and cannot fire.</source>
        <translation>Bei 1 TP ist ein Spieler betäubt und kann nicht feuern.</translation>
    </message>
    <message>
        <source>At 0 ionic a droid is disabled, and cannot fire.</source>
        <translation>Bei Ionenkapazität 0 ist ein Droide deaktiviert und kann nicht feuern.</translation>
    </message>
    <message>
        <source>It has no weapon, so it only draws fire.</source>
        <translation>Die Einheit hat keine Waffe und zieht nur Feuer auf sich.</translation>
    </message>
    <message>
        <source>None of its weapons can hit at range %1. Change the range or the weapon.</source>
        <translation>Keine Waffe der Einheit kann auf Distanz %1 treffen. Ändere die Distanz oder die Waffe.</translation>
    </message>
    <message>
        <source>At range %1 the game fires %2 for %3 a round, where %4 would deal %5. Change the range, or empty that slot.</source>
        <translation>Auf Distanz %1 feuert das Spiel %2 mit %3 Schaden je Runde, während %4 auf %5 käme. Ändere die Distanz oder leere diesen Slot.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 units in %2 rows. Remove some.</source>
        <translation>Ein Kampf darf höchstens %1 Einheiten in %2 Zeilen haben. Entferne einige.</translation>
    </message>
    <message>
        <source>It takes %1 slots, and the game allows %2. Bench some units, or move them to another party.</source>
        <translation>Der Trupp belegt %1 Plätze, das Spiel erlaubt %2. Stelle Einheiten in Reserve oder verschiebe sie in einen anderen Trupp.</translation>
    </message>
    <message>
        <source>Ion weapons alone never reach the leader of %1, since disabled droids still shield it. Bring another weapon, or change this reading.</source>
        <translation>Ionenwaffen allein erreichen den Anführer von %1 nie, weil deaktivierte Droiden ihn weiter decken. Nimm eine andere Waffe mit oder ändere diese Auslegung.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fertigkeiten</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Geschick</translation>
    </message>
    <message>
        <source>Adds in full to the attack value.</source>
        <translation>Zählt voll zum Angriffswert.</translation>
    </message>
    <message>
        <source>Each point cancels one point of the enemy&apos;s attack value.</source>
        <translation>Jeder Punkt hebt einen Punkt des gegnerischen Angriffswerts auf.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projektil</translation>
    </message>
    <message>
        <source>Projectile Weapons. Every second point helps to hit; every point adds damage.</source>
        <translation>Projektilwaffen (Projectile Weapons). Jeder zweite Punkt hilft beim Treffen, jeder Punkt erhöht den Schaden.</translation>
    </message>
    <message>
        <source>Non-projectile</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Non-Projectile Weapons: blades, staves, claws and fists.</source>
        <translation>Nahkampfwaffen (Non-Projectile Weapons): Klingen, Stäbe, Klauen und Fäuste.</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Heavy Weapons.</source>
        <translation>Schwere Waffen (Heavy Weapons).</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Counts only towards HP.</source>
        <translation>Zählt nur für die TP.</translation>
    </message>
    <message>
        <source>Lightsaber</source>
        <translation>Lichtschwert</translation>
    </message>
    <message>
        <source>Lightsaber Combat. Counts only for the Force-aware.</source>
        <translation>Lichtschwertkampf. Zählt nur für Machtbewusste.</translation>
    </message>
    <message>
        <source>Force-aware</source>
        <translation>Machtbewusst</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Spezies</translation>
    </message>
    <message>
        <source>Any with a human&apos;s HP</source>
        <translation>Beliebig, TP wie Mensch</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>Basis-TP</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>TP</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>The maximum. Leave it empty to have it worked out.</source>
        <translation>Das Maximum. Bleibt das Feld leer, wird es berechnet.</translation>
    </message>
    <message>
        <source>Ionic capacity. At 0 the droid is disabled.</source>
        <translation>Ionenkapazität. Bei 0 ist der Droide deaktiviert.</translation>
    </message>
    <message>
        <source>Shield points of its own, before any from equipment.</source>
        <translation>Eigene Schildpunkte, ohne die der Ausrüstung.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Armour of its own, before any from equipment.</source>
        <translation>Eigene Rüstung, ohne die der Ausrüstung.</translation>
    </message>
    <message>
        <source>Party slots</source>
        <translation>Truppplätze</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>What it has left when the battle starts.</source>
        <translation>Was zu Kampfbeginn noch übrig ist.</translation>
    </message>
    <message>
        <source>Wounded start</source>
        <translation>Verwundet beginnen</translation>
    </message>
    <message>
        <source>Hull left</source>
        <translation>Rest-Hülle</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>Rest-TP</translation>
    </message>
    <message>
        <source>Shield left</source>
        <translation>Rest-Schild</translation>
    </message>
    <message>
        <source>Ionic left</source>
        <translation>Rest-Ionen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primär</translation>
    </message>
    <message>
        <source>Primary, off hand</source>
        <translation>Primär, Nebenhand</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Sekundär</translation>
    </message>
    <message>
        <source>Secondary, off hand</source>
        <translation>Sekundär, Nebenhand</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Min damage</source>
        <translation>Min. Schaden</translation>
    </message>
    <message>
        <source>Max damage</source>
        <translation>Max. Schaden</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Feuerkraft</translation>
    </message>
    <message>
        <source>Damage is multiplied by firepower ÷ (firepower + armour).</source>
        <translation>Der Schaden wird mit Feuerkraft ÷ (Feuerkraft + Rüstung) multipliziert.</translation>
    </message>
    <message>
        <source>Max hits</source>
        <translation>Max. Treffer</translation>
    </message>
    <message>
        <source>Shots in each round.</source>
        <translation>Schüsse je Runde.</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Handhabung</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Fertigkeit</translation>
    </message>
    <message>
        <source>Non-projectile weapons and lightsabers hit only at range 0.</source>
        <translation>Nahkampfwaffen und Lichtschwerter treffen nur auf Distanz 0.</translation>
    </message>
    <message>
        <source>Optimum range</source>
        <translation>Optimale Distanz</translation>
    </message>
    <message>
        <source>Drop-off</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>This many squares from the optimum, about half the hits are lost.</source>
        <translation>So viele Felder vom Optimum entfernt geht etwa die Hälfte der Treffer verloren.</translation>
    </message>
    <message>
        <source>Dual wield</source>
        <translation>Paarweise</translation>
    </message>
    <message>
        <source>Armour and shields</source>
        <translation>Rüstungen und Schilde</translation>
    </message>
    <message>
        <source>Worn on</source>
        <translation>Trageort</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Grid squares between the parties. 0 is the same square.</source>
        <translation>Rasterfelder zwischen den Trupps. 0 ist dasselbe Feld.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>After this many the battle is undecided.</source>
        <translation>Danach gilt der Kampf als unentschieden.</translation>
    </message>
    <message>
        <source>Later ranges</source>
        <translation>Spätere Distanzen</translation>
    </message>
    <message>
        <source>the same throughout</source>
        <translation>durchweg gleich</translation>
    </message>
    <message>
        <source>The range in round 2, round 3 and so on, such as 9, 5, 0. The last one holds from then on.</source>
        <translation>Die Distanz in Runde 2, Runde 3 und so weiter, etwa 9, 5, 0. Die letzte gilt von da an.</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Only return fire</source>
        <translation>Feuern nur zurück</translation>
    </message>
    <message>
        <source>Also attack, on their own timer</source>
        <translation>Greifen an, mit eigenem Timer</translation>
    </message>
    <message>
        <source>If they also attack, two rounds are fought every 30 minutes.</source>
        <translation>Greifen auch sie an, gibt es alle 30 Minuten zwei Runden.</translation>
    </message>
    <message>
        <source>Recover between rounds</source>
        <translation>Erholung zwischen Runden</translation>
    </message>
    <message>
        <source>Shields regain 5 % in each full hour; HP and ionic capacity 10 % in each full day.</source>
        <translation>Schilde regenerieren 5&#xa0;% je volle Stunde, TP und Ionenkapazität 10&#xa0;% je vollen Tag.</translation>
    </message>
    <message>
        <source>Range from the map</source>
        <translation>Distanz aus der Karte</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Range as entered</source>
        <translation>Distanz wie eingegeben</translation>
    </message>
    <message>
        <source>Straight line, rounded down</source>
        <translation>Luftlinie, abgerundet</translation>
    </message>
    <message>
        <source>Straight line, to the nearest</source>
        <translation>Luftlinie, gerundet</translation>
    </message>
    <message>
        <source>The larger of the two</source>
        <translation>Der größere der beiden Werte</translation>
    </message>
    <message>
        <source>Squares across</source>
        <translation>Felder waagerecht</translation>
    </message>
    <message>
        <source>Squares down</source>
        <translation>Felder senkrecht</translation>
    </message>
    <message>
        <source>Where the rules are silent</source>
        <translation>Wo die Regeln schweigen</translation>
    </message>
    <message>
        <source>Fallen units</source>
        <translation>Gefallene</translation>
    </message>
    <message>
        <source>Still fire that round</source>
        <translation>Feuern in der Runde noch</translation>
    </message>
    <message>
        <source>Do not fire back</source>
        <translation>Feuern nicht zurück</translation>
    </message>
    <message>
        <source>The rules call fire simultaneous. No other open point moves the odds as much.</source>
        <translation>Laut Regeln wird gleichzeitig gefeuert. Kein anderer offener Punkt verschiebt die Chancen so stark.</translation>
    </message>
    <message>
        <source>Spread Fire</source>
        <translation>Streufeuer</translation>
    </message>
    <message>
        <source>Tries every enemy first</source>
        <translation>Erst auf jeden Gegner</translation>
    </message>
    <message>
        <source>May repeat a target</source>
        <translation>Kann ein Ziel wiederholen</translation>
    </message>
    <message>
        <source>NPC leader</source>
        <translation>NPC-Anführer</translation>
    </message>
    <message>
        <source>Exposed when the rest are dead</source>
        <translation>Ungedeckt, wenn Rest tot</translation>
    </message>
    <message>
        <source>Exposed when dead or disabled</source>
        <translation>Wenn Rest tot oder deaktiviert</translation>
    </message>
    <message>
        <source>Exposed from the start</source>
        <translation>Von Anfang an ungedeckt</translation>
    </message>
    <message>
        <source>A leader who is not a player cannot be hit until the rest of the party is defeated.</source>
        <translation>Ein Anführer, der kein Spieler ist, kann erst getroffen werden, wenn der übrige Trupp besiegt ist.</translation>
    </message>
    <message>
        <source>At optimum</source>
        <translation>Am Optimum</translation>
    </message>
    <message>
        <source>The range formula applies</source>
        <translation>Distanzformel gilt</translation>
    </message>
    <message>
        <source>No range penalty</source>
        <translation>Kein Distanzmalus</translation>
    </message>
    <message>
        <source>The formula costs a weapon with drop-off 1 about a ninth of its hits even at its optimum range.</source>
        <translation>Die Formel kostet eine Waffe mit Abfall 1 selbst auf ihrer optimalen Distanz etwa ein Neuntel der Treffer.</translation>
    </message>
    <message>
        <source>Star Wars Combine</source>
        <translation>Star Wars Combine</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Add Party</source>
        <translation>Neuer Trupp</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Trupps</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <source>Select a party, and double-click a unit in the catalogue to add it. Then double-click a weapon or armour to equip it.

The odds appear as soon as both sides have someone.</source>
        <translation>Wähle einen Trupp und doppelklicke im Katalog auf eine Einheit, um sie hinzuzufügen. Ein Doppelklick auf eine Waffe oder Rüstung rüstet sie dann aus.

Die Chancen erscheinen, sobald auf beiden Seiten jemand steht.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Charaktere</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>NPC</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>NPCs</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>Droid</source>
        <translation>Droide</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>Droiden</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Spezies</translation>
    </message>
    <message>
        <source>HP multiplier</source>
        <translation>TP-Faktor</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Focus Fire</source>
        <translation>Punktfeuer</translation>
    </message>
    <message>
        <source>Spread Fire sends each shot at another enemy. Focus Fire sends all of a unit&apos;s shots at one.</source>
        <translation>Bei Streufeuer (Spread Fire) gilt jeder Schuss einem anderen Gegner. Bei Punktfeuer (Focus Fire) gelten alle Schüsse einer Einheit demselben.</translation>
    </message>
    <message>
        <source>Projectile Weapons</source>
        <translation>Projektilwaffen</translation>
    </message>
    <message>
        <source>Non-Projectile Weapons</source>
        <translation>Nahkampfwaffen</translation>
    </message>
    <message>
        <source>Heavy Weapons</source>
        <translation>Schwere Waffen</translation>
    </message>
    <message>
        <source>table: Non-Projectile %1, Lightsaber %2</source>
        <translation>Tabelle: Nahkampf %1, Lichtschwert %2</translation>
    </message>
    <message>
        <source>not Force-aware: half of Non-Projectile %1</source>
        <translation>nicht machtbewusst: Hälfte von Nahkampf %1</translation>
    </message>
    <message>
        <source>× 0: melee hits only at range 0</source>
        <translation>× 0: Nahkampf trifft nur auf Distanz 0</translation>
    </message>
    <message>
        <source>× %1: %2 from optimum %3, drop-off %4</source>
        <translation>× %1: %2 vom Optimum %3 entfernt, Abfall %4</translation>
    </message>
    <message>
        <source>× 0: the target has no ionic capacity</source>
        <translation>× 0: Das Ziel hat keine Ionenkapazität</translation>
    </message>
    <message>
        <source>× %1 on a soft target</source>
        <translation>× %1 gegen ein weiches Ziel</translation>
    </message>
    <message>
        <source>× %1 on a mechanical target</source>
        <translation>× %1 gegen ein mechanisches Ziel</translation>
    </message>
    <message>
        <source>hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, Nr. %2</translation>
    </message>
    <message>
        <source>%1, off hand</source>
        <translation>%1, Nebenhand</translation>
    </message>
    <message>
        <source>Weapon skill</source>
        <translation>Waffenfertigkeit</translation>
    </message>
    <message>
        <source>Attack value</source>
        <translation>Angriffswert</translation>
    </message>
    <message>
        <source>Dexterity %1 + %2 ÷ 2, rounded down</source>
        <translation>Geschick %1 + %2 ÷ 2, abgerundet</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>table: attack %1 against Dodge %2</source>
        <translation>Tabelle: Angriff %1 gegen Ausweichen %2</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Nebenhand</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Skill bonus</source>
        <translation>Fertigkeitsbonus</translation>
    </message>
    <message>
        <source>× %1, to at most %2</source>
        <translation>× %1, höchstens bis %2</translation>
    </message>
    <message>
        <source>× firepower %1 ÷ (%1 + armour %2)</source>
        <translation>× Feuerkraft %1 ÷ (%1 + Rüstung %2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>slightly wounded</source>
        <translation>leicht verwundet</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>verwundet</translation>
    </message>
    <message>
        <source>badly wounded</source>
        <translation>schwer verwundet</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 of %2 %3, %4</source>
        <translation>%1 von %2 %3, %4</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>führt an</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 × %2 %3</source>
        <translation>%1 × %2 %3</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>range %1, drop-off %2</source>
        <translation>Distanz %1, Abfall %2</translation>
    </message>
    <message>
        <source>dual wield</source>
        <translation>paarweise</translation>
    </message>
    <message>
        <source>%1 / %2 slots · %3</source>
        <translation>%1 / %2 Plätze · %3</translation>
    </message>
    <message>
        <source>no restraining bolts, so no capture</source>
        <translation>ohne Haltebolzen keine Beute</translation>
    </message>
    <message>
        <source>Each capture uses up a restraining bolt. They are fitted after the last round, by a party that still has a person able to fight.</source>
        <translation>Jeder erbeutete Droide verbraucht einen Haltebolzen. Sie werden nach der letzten Runde angebracht, von einem Trupp, der noch eine kampffähige Person hat.</translation>
    </message>
    <message>
        <source>creatures strike at range 0</source>
        <translation>Kreaturen treffen auf Distanz 0</translation>
    </message>
    <message>
        <source>The game&apos;s data gives no skill for a creature&apos;s attack, so it is taken for a melee weapon. Set its skill to Projectile, and it follows its optimum range.</source>
        <translation>Die Spieldaten nennen für den Angriff einer Kreatur keine Fertigkeit, daher gilt er als Nahkampfwaffe. Mit der Fertigkeit Projektil folgt er seiner optimalen Distanz.</translation>
    </message>
    <message>
        <source>A leader who is not a player counts among the 12 slots, although the Ground Combat rules exempt every leader.</source>
        <translation>Ein Anführer, der kein Spieler ist, zählt zu den 12 Plätzen, obwohl die Bodenkampfregeln jeden Anführer ausnehmen.</translation>
    </message>
    <message>
        <source>A leader takes none of the 12 slots, as the Ground Combat rules say. Other pages count an NPC leader among them.</source>
        <translation>Ein Anführer belegt keinen der 12 Plätze, wie es die Bodenkampfregeln sagen. Andere Seiten zählen einen NPC-Anführer mit.</translation>
    </message>
    <message>
        <source>A droid is left disabled</source>
        <translation>Ein Droide bleibt deaktiviert zurück</translation>
    </message>
    <message>
        <source>Droids left disabled</source>
        <translation>Deaktivierte Droiden</translation>
    </message>
    <message>
        <source>Enemy droids captured</source>
        <translation>Erbeutete gegnerische Droiden</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Generisch</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Sprengstoff</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Montiert</translation>
    </message>
    <message>
        <source>Planetary</source>
        <translation>Planetar</translation>
    </message>
    <message>
        <source>Nobody can carry a mounted or planetary weapon, or a creature&apos;s attack.</source>
        <translation>Niemand kann eine montierte oder planetare Waffe oder den Angriff einer Kreatur tragen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Winzig</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Colossal</source>
        <translation>Kolossal</translation>
    </message>
    <message>
        <source>Military</source>
        <translation>Militär</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Astromech</source>
        <translation>Astromech</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Medical</source>
        <translation>Medizin</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Civil</source>
        <translation>Zivil</translation>
    </message>
    <message>
        <source>Max hits cannot be “0”, except for a creature&apos;s attack. Use 1 or more.</source>
        <translation>Max. Treffer kann nicht „0“ sein, außer beim Angriff einer Kreatur. Verwende 1 oder mehr.</translation>
    </message>
    <message>
        <source>Nobody can carry %1 in the game. Choose another weapon.</source>
        <translation>Im Spiel kann niemand %1 tragen. Wähle eine andere Waffe.</translation>
    </message>
    <message>
        <source>It is unarmed, and this plan&apos;s Unarmed Strike deals nothing. Arm it, or update the plan from the catalogue.</source>
        <translation>Die Einheit ist unbewaffnet, und „Unarmed Strike“ macht in diesem Plan keinen Schaden. Bewaffne sie oder aktualisiere den Plan aus dem Katalog.</translation>
    </message>
    <message>
        <source>It is unarmed, and cannot strike at range %1. Arm it, or close to range 0.</source>
        <translation>Die Einheit ist unbewaffnet und kann auf Distanz %1 nicht zuschlagen. Bewaffne sie oder geh auf Distanz 0.</translation>
    </message>
    <message>
        <source>Credits to replace one. The built-in catalogue has the game&apos;s base values, and players often pay far more.</source>
        <translation>Credits, um ein Stück zu ersetzen. Der mitgelieferte Katalog nennt die Grundwerte des Spiels; Spieler zahlen oft weit mehr.</translation>
    </message>
    <message>
        <source>Built in only</source>
        <translation>Nur eingebaut</translation>
    </message>
    <message>
        <source>It is no item, so nobody can carry it, whatever its class.</source>
        <translation>Sie ist kein Gegenstand, daher kann niemand sie tragen, gleich welcher Klasse.</translation>
    </message>
    <message>
        <source>Restraining bolts</source>
        <translation>Haltebolzen</translation>
    </message>
    <message>
        <source>How many its people have equipped. Capturing a disabled droid uses up one.</source>
        <translation>Wie viele seine Leute ausgerüstet haben. Einen deaktivierten Droiden zu erbeuten verbraucht einen.</translation>
    </message>
    <message>
        <source>Leader&apos;s slot</source>
        <translation>Platz des Anführers</translation>
    </message>
    <message>
        <source>No leader takes one</source>
        <translation>Kein Anführer belegt einen</translation>
    </message>
    <message>
        <source>Only a player takes none</source>
        <translation>Nur ein Spieler belegt keinen</translation>
    </message>
    <message>
        <source>The Ground Combat rules allow a leader and 12 slots. Other pages count an NPC leader among the 12.</source>
        <translation>Die Bodenkampfregeln erlauben einen Anführer und 12 Plätze. Andere Seiten zählen einen NPC-Anführer zu den 12.</translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s)</source>
        <translation>
            <numerusform>%n Haltebolzen</numerusform>
            <numerusform>%n Haltebolzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch in rounds</source>
        <translation>Wechsel in Runde</translation>
    </message>
    <message>
        <source>The party takes up the other tactic from this round on. With 3, 6 it does so in round 3, and goes back in round 6.</source>
        <translation>Ab dieser Runde nimmt die Gruppe die andere Taktik. Mit 3, 6 wechselt sie in Runde 3 und in Runde 6 zurück.</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>Jede Klasse</translation>
    </message>
    <message>
        <source>Any damage</source>
        <translation>Jeder Schaden</translation>
    </message>
    <message>
        <source>For 1,000 credits</source>
        <translation>Pro 1.000 Credits</translation>
    </message>
    <message>
        <source>Its own and all that it wears.</source>
        <translation>Die eigene und alles Getragene.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Person or creature</source>
        <translation>Person oder Kreatur</translation>
    </message>
    <message>
        <source>Droid without ionic</source>
        <translation>Droide ohne Ionen</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Equip My Squad</source>
        <translation>Meinen Trupp ausrüsten</translation>
    </message>
    <message>
        <source>%1, from round %2 %3</source>
        <translation>%1, ab Runde %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2 overkill)</source>
        <translation>%1 (%2 Überschuss)</translation>
    </message>
    <message>
        <source>Exact, for one unit&apos;s weapon at range %1.</source>
        <translation>Exakt, für die Waffe einer Einheit auf Distanz %1.</translation>
    </message>
    <message>
        <source>Weapons in grey do not fire at this range.</source>
        <translation>Graue Waffen feuern auf dieser Distanz nicht.</translation>
    </message>
    <message>
        <source>Rest afterwards</source>
        <translation>Rast danach</translation>
    </message>
    <message>
        <source>The time to recover before the next fight of a patrol, such as 6h or 2d.</source>
        <translation>Die Zeit zur Erholung vor dem nächsten Kampf einer Patrouille, etwa 6h oder 2d.</translation>
    </message>
</context>
<context>
    <name>combine short</name>
    <message>
        <source>Dex</source>
        <translation>Ges</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausw</translation>
    </message>
    <message>
        <source>Proj</source>
        <translation>Proj</translation>
    </message>
    <message>
        <source>N-proj</source>
        <translation>N-Proj</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>Stä</translation>
    </message>
    <message>
        <source>Saber</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Opt</source>
        <translation>Opt</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Macht</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>FP</source>
        <translation>FK</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>Paar</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change Equipment</source>
        <translation>Ausrüstung ändern</translation>
    </message>
    <message>
        <source>%1 cannot take %2.</source>
        <translation>%1 lässt sich nicht mit %2 ausrüsten.</translation>
    </message>
    <message>
        <source>This game&apos;s catalogue has no “%1”.</source>
        <translation>„%1“ steht nicht im Katalog dieses Spiels.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Select the unit that is to have %1.</source>
        <translation>Wähle die Einheit, die %1 erhalten soll.</translation>
    </message>
    <message>
        <source>Change Count</source>
        <translation>Anzahl ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>In Reserve stellen</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>These forces belong to another game. Paste them into a plan of that game.</source>
        <translation>Diese Streitkräfte gehören zu einem anderen Spiel. Füge sie in einen Plan für jenes Spiel ein.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>This plan has other figures for %1, and keeps its own.</source>
        <translation>Dieser Plan hat für %1 andere Werte und behält sie.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>“%1” is in the library.</source>
        <translation>„%1“ liegt jetzt in der Bibliothek.</translation>
    </message>
    <message>
        <source>“%1” is in the library. The one that had that name is now “%2”.</source>
        <translation>„%1“ liegt jetzt in der Bibliothek. Was bisher so hieß, heißt nun „%2“.</translation>
    </message>
    <message>
        <source>Not in your catalogue</source>
        <translation>Nicht in deinem Katalog</translation>
    </message>
    <message>
        <source>Update from the Catalogue</source>
        <translation>Aus dem Katalog aktualisieren</translation>
    </message>
    <message>
        <source>Update the Catalogue</source>
        <translation>Katalog aktualisieren</translation>
    </message>
    <message>
        <source>The same figures, which the plan has as estimates</source>
        <translation>Dieselben Werte, die der Plan als Schätzungen führt</translation>
    </message>
    <message>
        <source>These were changed or used later, elsewhere, so your catalogue keeps them as they are: %1.</source>
        <translation>Diese Einträge wurden später an anderer Stelle geändert oder verwendet und bleiben daher in deinem Katalog, wie sie sind: %1.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilen</translation>
    </message>
    <message>
        <source>A row of more than %1 cannot be split. Duplicate it, and share out the count.</source>
        <translation>Eine Zeile mit mehr als %1 lässt sich nicht aufteilen. Dupliziere sie und verteile die Anzahl.</translation>
    </message>
    <message>
        <source>Select the units that are to have %1.</source>
        <translation>Wähle die Einheiten aus, die %1 bekommen sollen.</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1 geben</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) got %1.</source>
        <translation>
            <numerusform>%n Einheit hat %1 bekommen.</numerusform>
            <numerusform>%n Einheiten haben %1 bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan now draws on %1.</source>
        <translation>Dieser Plan greift jetzt auf %1 zurück.</translation>
    </message>
    <message>
        <source>Choose an Opponent</source>
        <translation>Gegner wählen</translation>
    </message>
    <message>
        <source>Add an Opponent</source>
        <translation>Gegner hinzufügen</translation>
    </message>
    <message>
        <source>Remove Opponents</source>
        <translation>Gegner entfernen</translation>
    </message>
    <message>
        <source>Move an Opponent</source>
        <translation>Gegner verschieben</translation>
    </message>
    <message>
        <source>New plans start from it.</source>
        <translation>Neue Pläne gehen davon aus.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>This plan now has the profile %1, and new plans start from it.</source>
        <translation>Dieser Plan hat jetzt das Profil %1, und neue Pläne gehen davon aus.</translation>
    </message>
    <message>
        <source>Enter the Result</source>
        <translation>Ergebnis eingeben</translation>
    </message>
    <message>
        <source>Take Out %1</source>
        <translation>%1 ausbauen</translation>
    </message>
    <message>
        <source>Mount %1</source>
        <translation>%1 einbauen</translation>
    </message>
</context>
<context>
    <name>empire</name>
    <message>
        <source>The file lacks these settings, which stay as they are: %1. Check that it is whole.</source>
        <translation>In der Datei fehlen diese Einstellungen, die daher unverändert bleiben: %1. Prüfe, ob sie vollständig ist.</translation>
    </message>
    <message>
        <source>The list here has no option %1.</source>
        <translation>Der Liste hier fehlt die Option %1.</translation>
    </message>
    <message>
        <source>Every class in it is &lt;NONE&gt;. Check that it is the board&apos;s own file.</source>
        <translation>Jede Klasse darin ist &lt;NONE&gt;. Prüfe, ob es die Datei des BBS ist.</translation>
    </message>
    <message>
        <source>It has neither ship classes nor settings. Give %1.</source>
        <translation>Die Datei enthält weder Schiffsklassen noch Einstellungen. Importieren kannst du %1.</translation>
    </message>
    <message>
        <source>It is for %1, and an earlier file for %2. Import one edition at a time.</source>
        <translation>Die Datei ist für %1, eine frühere für %2. Importiere nur eine Edition auf einmal.</translation>
    </message>
    <message>
        <source>a board&apos;s ship and settings files, such as MBMGESHP.MSG and MBMGEMSG.MSG</source>
        <translation>die Schiffs- und Einstellungsdateien eines BBS, etwa MBMGESHP.MSG und MBMGEMSG.MSG</translation>
    </message>
    <message>
        <source>%1 has no closing brace.</source>
        <translation>Bei %1 fehlt die schließende geschweifte Klammer.</translation>
    </message>
    <message>
        <source>YES or NO</source>
        <translation>YES oder NO</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 must end in %2, not in %3.</source>
        <translation>%1 muss auf %2 enden, nicht auf %3.</translation>
    </message>
    <message>
        <source>%1 has no opening brace.</source>
        <translation>Bei %1 fehlt die öffnende geschweifte Klammer.</translation>
    </message>
    <message>
        <source>line %1: %2 Mend that line, or take a fresh copy from the board. Nothing was imported.</source>
        <translation>Zeile %1: %2 Korrigiere diese Zeile oder hole eine frische Kopie vom BBS. Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>The class that begins here has no option %1.</source>
        <translation>Der Klasse, die hier beginnt, fehlt die Option %1.</translation>
    </message>
    <message>
        <source>%1 must end in USER, CYBORG, DROID or &lt;NONE&gt;, not in %2.</source>
        <translation>%1 muss auf USER, CYBORG, DROID oder &lt;NONE&gt; enden, nicht auf %2.</translation>
    </message>
    <message>
        <source>%1 is empty, and a class in use needs a name.</source>
        <translation>%1 ist leer, aber eine genutzte Klasse braucht einen Namen.</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bester Punktestand</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Tode</translation>
    </message>
    <message>
        <source>Hull damage taken</source>
        <translation>Erlittener Hüllenschaden</translation>
    </message>
    <message>
        <source>Time to the first kill</source>
        <translation>Zeit bis zum ersten Abschuss</translation>
    </message>
    <message>
        <source>Kills credited</source>
        <translation>Angerechnete Abschüsse</translation>
    </message>
    <message>
        <source>Net points</source>
        <translation>Punkte, netto</translation>
    </message>
    <message>
        <source>Net cash</source>
        <translation>Geld, netto</translation>
    </message>
    <message>
        <source>Salvage, at base prices</source>
        <translation>Bergegut, zu Grundpreisen</translation>
    </message>
    <message>
        <source>Gold salvaged</source>
        <translation>Geborgenes Gold</translation>
    </message>
    <message>
        <source>Secret documents</source>
        <translation>Geheimdokumente</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1 verbraucht</translation>
    </message>
    <message>
        <source>Kills credited to %1</source>
        <translation>Abschüsse von %1</translation>
    </message>
    <message>
        <source>Ships destroyed with no kill credited</source>
        <translation>Zerstörte Schiffe ohne angerechneten Abschuss</translation>
    </message>
    <message>
        <source>As the plan suggests</source>
        <translation>Passend zum Plan</translation>
    </message>
    <message>
        <source>Close and fire</source>
        <translation>Annähern und feuern</translation>
    </message>
    <message>
        <source>Stand off</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Ambush from cloak</source>
        <translation>Getarnter Hinterhalt</translation>
    </message>
    <message>
        <source>Flee behind mines</source>
        <translation>Flucht hinter Minen</translation>
    </message>
    <message>
        <source>Assault a planet</source>
        <translation>Planeten stürmen</translation>
    </message>
    <message>
        <source>Hold course and fire</source>
        <translation>Kurs halten und feuern</translation>
    </message>
    <message>
        <source>Timed commands only</source>
        <translation>Nur Zeitbefehle</translation>
    </message>
    <message>
        <source>Arena: hunt</source>
        <translation>Arena: jagen</translation>
    </message>
    <message>
        <source>Arena: hoard</source>
        <translation>Arena: horten</translation>
    </message>
    <message>
        <source>Arena: hold the sector</source>
        <translation>Arena: Sektor halten</translation>
    </message>
    <message>
        <source>Arena: raze the bases</source>
        <translation>Arena: Basen schleifen</translation>
    </message>
    <message>
        <source>Arena: play for points</source>
        <translation>Arena: auf Punkte spielen</translation>
    </message>
    <message>
        <source>With timed commands: only those.</source>
        <translation>Mit Zeitbefehlen: nur diese.</translation>
    </message>
    <message>
        <source>In the arena: the doctrine of its mode.</source>
        <translation>In der Arena: die Doktrin ihres Modus.</translation>
    </message>
    <message>
        <source>With troops or fighters aboard and a planet on the map: assault.</source>
        <translation>Mit Soldaten oder Jägern an Bord und einem Planeten auf der Karte: stürmen.</translation>
    </message>
    <message>
        <source>Otherwise: close and fire. The Orders tab has the lists.</source>
        <translation>Sonst: annähern und feuern. Die Listen stehen im Tab „Befehle“.</translation>
    </message>
    <message>
        <source>Give each timed command at its second, and nothing else. Nobody raises the shields for you.</source>
        <translation>Jeden Zeitbefehl zu seiner Sekunde geben, sonst nichts. Niemand fährt für dich die Schilde hoch.</translation>
    </message>
    <message>
        <source>The target is the enemy in contact that has the most gold.</source>
        <translation>Ziel ist der geortete Gegner mit dem meisten Gold.</translation>
    </message>
    <message>
        <source>The target is the nearest Cyber-Base.</source>
        <translation>Ziel ist die nächste Cyber-Base.</translation>
    </message>
    <message>
        <source>The target is the enemy in contact that is worth the most points.</source>
        <translation>Ziel ist der geortete Gegner, der die meisten Punkte bringt.</translation>
    </message>
    <message>
        <source>The target is the nearest enemy in contact.</source>
        <translation>Ziel ist der nächste geortete Gegner.</translation>
    </message>
    <message>
        <source>If the shields are down and can be raised, raise them.</source>
        <translation>Die Schilde hochfahren, wenn sie unten sind und es möglich ist.</translation>
    </message>
    <message>
        <source>With no contact, fire the widest spread at where an enemy was lately.</source>
        <translation>Ohne Kontakt mit größter Streuung dorthin feuern, wo zuletzt ein Gegner war.</translation>
    </message>
    <message>
        <source>If a torpedo would lock, launch it.</source>
        <translation>Einen Torpedo starten, wenn er das Ziel erfassen würde.</translation>
    </message>
    <message>
        <source>If a missile would lock and arrive, and flux can be spared, launch it.</source>
        <translation>Eine Rakete starten, wenn sie das Ziel erfassen und erreichen würde und Flux übrig ist.</translation>
    </message>
    <message>
        <source>If a decoy could still lure what is inbound, and too few are out, launch one.</source>
        <translation>Einen Köder starten, wenn er Anfliegendes noch ablenken könnte und zu wenige draußen sind.</translation>
    </message>
    <message>
        <source>If an enemy&apos;s mine is within 30,000 and the ship is clear of every blast, use a zipper.</source>
        <translation>Einen Zipper einsetzen, wenn eine gegnerische Mine im Umkreis von 30.000 liegt und keine Explosion das Schiff erreicht.</translation>
    </message>
    <message>
        <source>Near an enemy&apos;s mine, keep out of hyperspace, where there are no shields.</source>
        <translation>Nahe einer gegnerischen Mine den Hyperraum meiden, wo es keine Schilde gibt.</translation>
    </message>
    <message>
        <source>Close on the target, at warp down to 15,000, and stop at the fighting distance. Chase it if it runs.</source>
        <translation>Das Ziel anfliegen, bis 15.000 mit Warp, und auf Kampfdistanz stoppen. Flieht es, verfolgen.</translation>
    </message>
    <message>
        <source>Keep the fighting distance from the target, backing off at full impulse.</source>
        <translation>Die Kampfdistanz zum Ziel halten und dafür mit vollem Impuls zurückweichen.</translation>
    </message>
    <message>
        <source>With no target, head for the nearest mark of the long scan, or stop.</source>
        <translation>Ohne Ziel das nächste Signal des Fernscans anfliegen oder stoppen.</translation>
    </message>
    <message>
        <source>In orbit with 10 damage or more and no enemy within 30,000, order maintenance.</source>
        <translation>Im Orbit ab 10 Schaden Wartung anfordern, wenn kein Gegner im Umkreis von 30.000 ist.</translation>
    </message>
    <message>
        <source>If the cloak would fail at the next tick, load a flux pod.</source>
        <translation>Eine Fluxkapsel laden, wenn die Tarnung beim nächsten Tick ausfiele.</translation>
    </message>
    <message>
        <source>If the target is within the fighting distance, or beyond 30,000, drop the cloak.</source>
        <translation>Enttarnen, wenn das Ziel innerhalb der Kampfdistanz oder weiter als 30.000 entfernt ist.</translation>
    </message>
    <message>
        <source>If the target is within 20,000 but well beyond the fighting distance, cloak.</source>
        <translation>Tarnen, wenn das Ziel im Umkreis von 20.000, aber deutlich außerhalb der Kampfdistanz ist.</translation>
    </message>
    <message>
        <source>If the combat timer has run out and a scan shows no enemy within 30,000, leave the game.</source>
        <translation>Das Spiel verlassen, wenn der Kampftimer abgelaufen ist und ein Scan keinen Gegner im Umkreis von 30.000 zeigt.</translation>
    </message>
    <message>
        <source>Up to speed with an enemy within 20,000 astern, lay a mine, timed for its arrival and the ship&apos;s getting clear.</source>
        <translation>In voller Fahrt mit einem Gegner bis 20.000 achteraus eine Mine legen, die bei seiner Ankunft zündet, wenn das Schiff in Sicherheit ist.</translation>
    </message>
    <message>
        <source>If an enemy is within 20,000 and the ship is up to speed and not jammed, launch a jammer.</source>
        <translation>Einen Störsender starten, wenn ein Gegner im Umkreis von 20.000 und das Schiff in voller Fahrt und ungestört ist.</translation>
    </message>
    <message>
        <source>In orbit, send all fighters while they can do harm, and then all troops.</source>
        <translation>Im Orbit alle Jäger schicken, solange sie etwas ausrichten, dann alle Soldaten.</translation>
    </message>
    <message>
        <source>Within 250 of a planet that they can harm, enter orbit.</source>
        <translation>Im Umkreis von 250 um einen Planeten, gegen den sie etwas ausrichten, in den Orbit gehen.</translation>
    </message>
    <message>
        <source>Head for the nearest planet that they can harm.</source>
        <translation>Den nächsten Planeten anfliegen, gegen den sie etwas ausrichten.</translation>
    </message>
    <message>
        <source>Under an ion cannon with nothing left to land, pull away at full impulse.</source>
        <translation>Unter einer Ionenkanone mit vollem Impuls abdrehen, wenn nichts mehr zu landen ist.</translation>
    </message>
    <message>
        <source>With no enemy within 30,000, visit a planet within 50,000 for its supplies, or from 50 damage for maintenance.</source>
        <translation>Ohne Gegner im Umkreis von 30.000 einen Planeten im Umkreis von 50.000 anfliegen: für Nachschub oder ab 50 Schaden zur Wartung.</translation>
    </message>
    <message>
        <source>If ahead on gold in the last 180 s, keep 30,000 away from every enemy.</source>
        <translation>Bei Goldvorsprung in den letzten 180&#xa0;s von jedem Gegner 30.000 Abstand halten.</translation>
    </message>
    <message>
        <source>Go to the middle of the target sector and stay, unless the ship and its target are both in that sector.</source>
        <translation>In die Mitte des Zielsektors fliegen und bleiben, außer das Schiff und sein Ziel sind beide in diesem Sektor.</translation>
    </message>
    <message>
        <source>Above 75 damage, keep 30,000 away from every enemy, and seek maintenance if a planet is near.</source>
        <translation>Über 75 Schaden von jedem Gegner 30.000 Abstand halten und zur Wartung fliegen, wenn ein Planet nahe ist.</translation>
    </message>
    <message>
        <source>captains follow their doctrines</source>
        <translation>Kapitäne folgen ihren Doktrinen</translation>
    </message>
    <message>
        <source>The odds depend on the doctrines, which are Muster&apos;s own and not the game&apos;s. A player who flies otherwise will do better or worse.</source>
        <translation>Die Chancen hängen von den Doktrinen ab, die von Muster stammen und nicht aus dem Spiel. Wer anders fliegt, schneidet besser oder schlechter ab.</translation>
    </message>
    <message>
        <source>their reaction times</source>
        <translation>ihre Reaktionszeiten</translation>
    </message>
    <message>
        <source>Points and cash depend on each player&apos;s standing: unranked, with a score of 100,000 and the board&apos;s starting cash, unless you enter it. The players of one side are teammates.</source>
        <translation>Punkte und Geld hängen vom Stand jedes Spielers ab: ohne Rang, mit 100.000 Punkten und dem Startgeld des BBS, sofern du nichts anderes einträgst. Die Spieler einer Seite sind ein Team.</translation>
    </message>
    <message>
        <source>how often a cloak leaks</source>
        <translation>wie oft sich Getarnte verraten</translation>
    </message>
    <message>
        <source>How often a moving cloaked ship gives its bearing away is not known. It is set to %1 of its moves, within 10,000.</source>
        <translation>Wie oft ein getarntes Schiff in Fahrt seine Peilung verrät, ist unbekannt. Eingestellt sind %1 seiner Bewegungen, im Umkreis von 10.000.</translation>
    </message>
    <message>
        <source>The marks of the game&apos;s own ships are drawn for each battle, as ge-next does. Charts and the damage table show a middling one, marked ≈.</source>
        <translation>Die Stufen der spieleigenen Schiffe werden wie in ge-next für jeden Kampf gelost. Diagramme und Schadenstabelle zeigen eine mittlere, markiert mit ≈.</translation>
    </message>
    <message>
        <source>how droids fight</source>
        <translation>wie Droiden kämpfen</translation>
    </message>
    <message>
        <source>a side wins by its best player</source>
        <translation>eine Seite siegt durch ihren besten Spieler</translation>
    </message>
    <message>
        <source>A match is won by one player, and counts for that player&apos;s side. Players of one side leave each other alone, and all may attack Cybertrons, which do not return. The first ship to orbit a planet takes all its supplies.</source>
        <translation>Ein Match gewinnt ein einzelner Spieler, und es zählt für seine Seite. Spieler einer Seite lassen einander in Ruhe, und alle dürfen Cybertrons angreifen, die nicht wiederkehren. Das erste Schiff im Orbit eines Planeten erhält dessen ganzen Nachschub.</translation>
    </message>
    <message>
        <source>When ticks and moves fall depends on the host, so that is drawn for each battle. Within a second come commands, moves, the tick, and then the game&apos;s own ships.</source>
        <translation>Wann Ticks und Bewegungen fallen, hängt vom Host ab und wird daher für jeden Kampf gelost. Innerhalb einer Sekunde kommen Befehle, Bewegungen, der Tick und dann die spieleigenen Schiffe.</translation>
    </message>
    <message>
        <source>The clocks are fixed: ticks fall every 6 s from the start, and ships act in the plan&apos;s order. On a real board that varies.</source>
        <translation>Der Takt ist fest: Ticks fallen ab dem Start alle 6&#xa0;s, und Schiffe handeln in der Reihenfolge des Plans. Auf einem echten BBS schwankt das.</translation>
    </message>
    <message>
        <source>A battle that is undecided at the time limit is a draw, as is one that a ship leaves alive. A planet that is not taken by then has held.</source>
        <translation>Ein Kampf, der beim Zeitlimit offen ist oder den ein Schiff lebend verlässt, endet remis. Ein bis dahin nicht eroberter Planet hat standgehalten.</translation>
    </message>
    <message>
        <source>Spies can be salvaged, as in the classic program. The game&apos;s wiki says otherwise.</source>
        <translation>Spione lassen sich bergen, wie im klassischen Programm. Das Wiki des Spiels sagt etwas anderes.</translation>
    </message>
    <message>
        <source>Spies are never salvaged, as the game&apos;s wiki says. The classic program lets them through.</source>
        <translation>Spione werden nie geborgen, wie es das Wiki des Spiels sagt. Das klassische Programm lässt es zu.</translation>
    </message>
    <message>
        <source>The rules are those of ge-next 0.3.2, a pre-release that is still changing. Every figure can be edited.</source>
        <translation>Es gelten die Regeln von ge-next 0.3.2, einer Vorabversion, die sich noch ändert. Jeder Wert lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>The plan has %1 ships, and a battle takes up to %2. Remove or bench some.</source>
        <translation>Der Plan hat %1 Schiffe, ein Kampf erlaubt bis zu %2. Entferne einige oder stelle sie in Reserve.</translation>
    </message>
    <message>
        <source>Planets do not fight each other. Add a ship.</source>
        <translation>Planeten kämpfen nicht gegeneinander. Füge ein Schiff hinzu.</translation>
    </message>
    <message>
        <source>This list has %1 of the %2 figures that it needs. The shipped ones fill any gap.</source>
        <translation>Diese Liste hat %1 der %2 nötigen Werte. Die mitgelieferten füllen jede Lücke.</translation>
    </message>
    <message>
        <source>The board&apos;s settings were written for %1. Remove them from the file to get those of %2.</source>
        <translation>Die Einstellungen des BBS wurden für %1 geschrieben. Entferne sie aus der Datei, um die von %2 zu erhalten.</translation>
    </message>
    <message>
        <source>%1 has no such class, so this one keeps its figures from “%2”. Choose another from the catalogue.</source>
        <translation>In %1 gibt es diese Klasse nicht, daher behält sie ihre Werte aus „%2“. Wähle eine andere aus dem Katalog.</translation>
    </message>
    <message>
        <source>This class is not on the list of the mode %1. Choose another class, or another mode.</source>
        <translation>Diese Klasse steht nicht auf der Liste des Modus %1. Wähle eine andere Klasse oder einen anderen Modus.</translation>
    </message>
    <message>
        <source>A Cybertron attacks every player, those of its own side too, and they will not shoot back.</source>
        <translation>Ein Cybertron greift jeden Spieler an, auch die der eigenen Seite, und diese schießen nicht zurück.</translation>
    </message>
    <message>
        <source>The arena gives each class a fixed loadout. This ship starts, and returns, with yours instead.</source>
        <translation>Die Arena gibt jeder Klasse eine feste Ausrüstung. Dieses Schiff startet stattdessen mit deiner, auch bei jeder Rückkehr.</translation>
    </message>
    <message>
        <source>The class takes up to mark %1, not %2. Lower the mark.</source>
        <translation>Die Klasse erlaubt höchstens Stufe %1, nicht %2. Senke die Stufe.</translation>
    </message>
    <message>
        <source>The class cannot fit %1. Remove the upgrade.</source>
        <translation>„%1“ passt nicht in diese Klasse. Entferne das Upgrade.</translation>
    </message>
    <message>
        <source>The class has no %1, so these are only cargo.</source>
        <translation>Der Klasse fehlt das System „%1“, daher ist das nur Fracht.</translation>
    </message>
    <message>
        <source>The load is %1 tons, and the hold takes %2. Carry less.</source>
        <translation>Die Ladung wiegt %1 Tonnen, der Laderaum fasst %2. Nimm weniger mit.</translation>
    </message>
    <message>
        <source>This is outside the galaxy, whose radius is %1 sectors. Move it in.</source>
        <translation>Das liegt außerhalb der Galaxie, deren Radius %1 Sektoren beträgt. Verschiebe es nach innen.</translation>
    </message>
    <message>
        <source>This is in sector 0 0, where no ship may fire or be hit.</source>
        <translation>Das liegt in Sektor 0 0, wo kein Schiff feuern oder getroffen werden darf.</translation>
    </message>
    <message>
        <source>This is above the rated warp of %1, and strains the drive.</source>
        <translation>Das liegt über dem Nennwarp von %1 und belastet den Antrieb.</translation>
    </message>
    <message>
        <source>The class has no cloak.</source>
        <translation>Die Klasse hat keine Tarnung.</translation>
    </message>
    <message>
        <source>The class has no cloak, so it will close in plain sight.</source>
        <translation>Die Klasse hat keine Tarnung und nähert sich daher offen.</translation>
    </message>
    <message>
        <source>There are no commands, so the ship does nothing. Enter some, or choose a doctrine.</source>
        <translation>Es gibt keine Befehle, also tut das Schiff nichts. Gib welche ein oder wähle eine Doktrin.</translation>
    </message>
    <message>
        <source>This doctrine is for the arena. Choose another.</source>
        <translation>Diese Doktrin ist für die Arena. Wähle eine andere.</translation>
    </message>
    <message>
        <source>The command at second %1 comes after the time limit.</source>
        <translation>Der Befehl bei Sekunde %1 liegt nach dem Zeitlimit.</translation>
    </message>
    <message>
        <source>In this edition the class cannot send these against a planet.</source>
        <translation>In dieser Edition kann die Klasse diese Einheiten nicht gegen einen Planeten schicken.</translation>
    </message>
    <message>
        <source>There are no troops or fighters aboard to assault with.</source>
        <translation>Für einen Sturmangriff sind weder Soldaten noch Jäger an Bord.</translation>
    </message>
    <message>
        <source>Only troops or fighters can take a planet. Load some, and assault.</source>
        <translation>Nur Soldaten oder Jäger können einen Planeten erobern. Lade welche und stürme ihn.</translation>
    </message>
    <message numerus="yes">
        <source>The board allows %n live mine(s) in the galaxy.</source>
        <translation>
            <numerusform>Das BBS erlaubt %n scharfe Mine in der Galaxis.</numerusform>
            <numerusform>Das BBS erlaubt %n scharfe Minen in der Galaxis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board allows one ship %n live mine(s).</source>
        <translation>
            <numerusform>Das BBS erlaubt einem Schiff %n scharfe Mine.</numerusform>
            <numerusform>Das BBS erlaubt einem Schiff %n scharfe Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match needs a player on each side. Without one, this is a single fight under the arena&apos;s rules.</source>
        <translation>Ein Match braucht auf jeder Seite einen Spieler. Sonst ist dies ein einzelner Kampf nach den Regeln der Arena.</translation>
    </message>
    <message>
        <source>The game places five Cyber-Bases, and the plan has %1. Add them to either side.</source>
        <translation>Das Spiel platziert fünf Cyber-Bases, der Plan hat %1. Füge sie einer beliebigen Seite hinzu.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Upgrades</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gelost</translation>
    </message>
    <message>
        <source>Phaser mark</source>
        <translation>Phaserstufe</translation>
    </message>
    <message>
        <source>From mark 6 a phaser can fire every tick, and from mark 10 at full charge.</source>
        <translation>Ab Stufe 6 kann ein Phaser in jedem Tick feuern, ab Stufe 10 mit voller Ladung.</translation>
    </message>
    <message>
        <source>Shield mark</source>
        <translation>Schildstufe</translation>
    </message>
    <message>
        <source>Each mark adds 10 to the charge, and takes 4 % off what a hit drains.</source>
        <translation>Jede Stufe erhöht die Ladung um 10 und senkt den Ladungsverlust durch einen Treffer um 4&#xa0;%.</translation>
    </message>
    <message>
        <source>Marks and stores</source>
        <translation>Stufen und Vorräte</translation>
    </message>
    <message>
        <source>Class number</source>
        <translation>Klassennummer</translation>
    </message>
    <message>
        <source>DAMF</source>
        <translation>DAMF</translation>
    </message>
    <message>
        <source>The damage factor: at 200 the ship takes half, and at 50 double. Classic beams go by tons instead.</source>
        <translation>Der Schadensfaktor: Bei 200 nimmt das Schiff halben Schaden, bei 50 doppelten. In classic richten sich Strahlen stattdessen nach den Tonnen.</translation>
    </message>
    <message>
        <source>Top phaser</source>
        <translation>Max. Phaser</translation>
    </message>
    <message>
        <source>Top shield</source>
        <translation>Max. Schild</translation>
    </message>
    <message>
        <source>Torpedo tubes</source>
        <translation>Torpedorohre</translation>
    </message>
    <message>
        <source>Missile tubes</source>
        <translation>Raketenrohre</translation>
    </message>
    <message>
        <source>Decoy launcher</source>
        <translation>Köderwerfer</translation>
    </message>
    <message>
        <source>Jammer launcher</source>
        <translation>Störsenderwerfer</translation>
    </message>
    <message>
        <source>Zipper launcher</source>
        <translation>Zipperwerfer</translation>
    </message>
    <message>
        <source>Mine launcher</source>
        <translation>Minenwerfer</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Tarnung</translation>
    </message>
    <message>
        <source>Attacks planets</source>
        <translation>Greift Planeten an</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Rated warp</source>
        <translation>Nennwarp</translation>
    </message>
    <message>
        <source>Hold, tons</source>
        <translation>Laderaum, t</translation>
    </message>
    <message>
        <source>Scanner range</source>
        <translation>Scanreichweite</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Cybertrons fire on sight</source>
        <translation>Cybertrons feuern sofort</translation>
    </message>
    <message>
        <source>Most pursuers</source>
        <translation>Max. Verfolger</translation>
    </message>
    <message>
        <source>Lowest class pursued</source>
        <translation>Verfolgt ab Klasse</translation>
    </message>
    <message>
        <source>Number in game</source>
        <translation>Anzahl im Spiel</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Härte</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Loadout code</source>
        <translation>Ausrüstungscode</translation>
    </message>
    <message>
        <source>The sum of the bits of the upgrades that the class may fit.</source>
        <translation>Die Summe der Bits aller Upgrades, die in die Klasse passen.</translation>
    </message>
    <message>
        <source>When attacked</source>
        <translation>Wenn angegriffen</translation>
    </message>
    <message>
        <source>Fires dead ahead</source>
        <translation>Feuert geradeaus</translation>
    </message>
    <message>
        <source>Never fires</source>
        <translation>Feuert nie</translation>
    </message>
    <message>
        <source>Fires ahead, and sends torpedoes</source>
        <translation>Feuert geradeaus, dazu Torpedos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>One to a line: the second, then the command as it is typed in the game, such as “12 PHA 0 1”.</source>
        <translation>Einer je Zeile: die Sekunde, dann der Befehl, wie man ihn im Spiel tippt, etwa „12 PHA 0 1“.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktrin</translation>
    </message>
    <message>
        <source>The captain follows the first rule that applies. The odds depend on it.</source>
        <translation>Der Kapitän folgt der ersten zutreffenden Regel. Die Chancen hängen davon ab.</translation>
    </message>
    <message>
        <source>Reaction, s</source>
        <translation>Reaktion, s</translation>
    </message>
    <message>
        <source>Fights at</source>
        <translation>Kampfdistanz</translation>
    </message>
    <message>
        <source>The distance to which the doctrine closes, or which it keeps.</source>
        <translation>Die Entfernung, auf die sich die Doktrin nähert oder die sie hält.</translation>
    </message>
    <message>
        <source>Finer orders</source>
        <translation>Feinere Befehle</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Aim error, °</source>
        <translation>Zielfehler, °</translation>
    </message>
    <message>
        <source>Each shot is off by up to this much, either way.</source>
        <translation>Jeder Schuss weicht um bis zu so viel nach links oder rechts ab.</translation>
    </message>
    <message>
        <source>Missile charge</source>
        <translation>Raketenladung</translation>
    </message>
    <message>
        <source>Least shot</source>
        <translation>Mindestschaden</translation>
    </message>
    <message>
        <source>The captain holds a phaser shot that would do less than this.</source>
        <translation>Der Kapitän verzichtet auf einen Phaserschuss, der weniger Schaden machen würde.</translation>
    </message>
    <message>
        <source>Decoys out</source>
        <translation>Köder draußen</translation>
    </message>
    <message>
        <source>How many the captain keeps out while anything is inbound.</source>
        <translation>Wie viele der Kapitän draußen hält, solange etwas anfliegt.</translation>
    </message>
    <message>
        <source>Flees at damage</source>
        <translation>Flucht ab Schaden</translation>
    </message>
    <message>
        <source>From this hull damage on, the captain follows Flee behind mines. 100 is never.</source>
        <translation>Ab diesem Hüllenschaden folgt der Kapitän „Flucht hinter Minen“. 100 heißt nie.</translation>
    </message>
    <message>
        <source>Transponder</source>
        <translation>Transponder</translation>
    </message>
    <message>
        <source>Fewer pursuers</source>
        <translation>Weniger Verfolger</translation>
    </message>
    <message>
        <source>More pursuers</source>
        <translation>Mehr Verfolger</translation>
    </message>
    <message>
        <source>With the upgrade Transponder control.</source>
        <translation>Mit dem Upgrade „Transpondersteuerung“.</translation>
    </message>
    <message>
        <source>Disconnects at, s</source>
        <translation>Legt auf bei, s</translation>
    </message>
    <message>
        <source>A disconnection while the combat timer runs destroys the ship.</source>
        <translation>Bricht die Verbindung ab, während der Kampftimer läuft, wird das Schiff zerstört.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Impulse 99 is 990. Warp 1 is 1,000, and from there on the ship is in hyperspace.</source>
        <translation>Impuls 99 ist 990. Warp 1 ist 1.000, und von da an ist das Schiff im Hyperraum.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Hull damage</source>
        <translation>Hüllenschaden</translation>
    </message>
    <message>
        <source>Phaser charge</source>
        <translation>Phaserladung</translation>
    </message>
    <message>
        <source>Shields up</source>
        <translation>Schilde oben</translation>
    </message>
    <message>
        <source>Shield charge</source>
        <translation>Schildladung</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Cloaked</source>
        <translation>Getarnt</translation>
    </message>
    <message>
        <source>Combat timer is running</source>
        <translation>Kampftimer läuft</translation>
    </message>
    <message>
        <source>State at the start</source>
        <translation>Zustand zu Beginn</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>1 is the top of the roster, and 0 unranked.</source>
        <translation>1 ist die Spitze der Rangliste, 0 heißt ohne Rang.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>From kills</source>
        <translation>Aus Abschüssen</translation>
    </message>
    <message>
        <source>The part of the score that ge-next can take away.</source>
        <translation>Der Teil des Punktestands, den ge-next wieder abziehen kann.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Classic Cybertrons fight harder against more than 30, and harder still from 60.</source>
        <translation>In classic kämpfen Cybertrons bei mehr als 30 härter und ab 60 noch härter.</translation>
    </message>
    <message>
        <source>Planets owned</source>
        <translation>Eigene Planeten</translation>
    </message>
    <message>
        <source>The player&apos;s standing</source>
        <translation>Stand des Spielers</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fracht</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planeten</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>One fires every tick after an assault. More add nothing.</source>
        <translation>Nach einem Sturmangriff feuert in jedem Tick eine. Weitere bringen nichts.</translation>
    </message>
    <message>
        <source>Maintenance takes 25,000.</source>
        <translation>Für die Wartung sind 25.000 nötig.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Phaser boost</source>
        <translation>Phaserbonus</translation>
    </message>
    <message>
        <source>Shield boost</source>
        <translation>Schildbonus</translation>
    </message>
    <message>
        <source>Offers maintenance</source>
        <translation>Bietet Wartung</translation>
    </message>
    <message>
        <source>Restocked with 600 and 300 s left, as Zygor is</source>
        <translation>Wie Zygor 600 und 300&#xa0;s vor Schluss aufgefüllt</translation>
    </message>
    <message>
        <source>For the first ship to orbit</source>
        <translation>Für das erste Schiff im Orbit</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Wartung</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Fuse, ticks</source>
        <translation>Zünder, Ticks</translation>
    </message>
    <message>
        <source>A tick is 6 s. The mine counts as laid by the first ship of its squadron.</source>
        <translation>Ein Tick dauert 6&#xa0;s. Die Mine gilt als vom ersten Schiff ihres Geschwaders gelegt.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Upgrade</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Baut ein</translation>
    </message>
    <message>
        <source>Galactic Empire</source>
        <translation>Galactic Empire</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Geschwader</translation>
    </message>
    <message>
        <source>Add Squadron</source>
        <translation>Neues Geschwader</translation>
    </message>
    <message>
        <source>Saved squadrons</source>
        <translation>Gespeicherte Geschwader</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Add a ship to one side, and a ship, a Cybertron or a planet to the other.</source>
        <translation>Füge einer Seite ein Schiff hinzu und der anderen ein Schiff, einen Cybertron oder einen Planeten.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Cybertron</source>
        <translation>Cybertron</translation>
    </message>
    <message>
        <source>Cybertrons</source>
        <translation>Cybertrons</translation>
    </message>
    <message>
        <source>Droid</source>
        <translation>Droide</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>Droiden</translation>
    </message>
    <message>
        <source>The most kills win. Dying with no attacker on record takes one away.</source>
        <translation>Es gewinnt, wer die meisten Abschüsse hat. Ein Tod ohne bekannten Angreifer kostet einen.</translation>
    </message>
    <message>
        <source>The most gold aboard at the end wins. Holds are unlimited.</source>
        <translation>Es gewinnt, wer am Ende das meiste Gold an Bord hat. Der Laderaum ist unbegrenzt.</translation>
    </message>
    <message>
        <source>The most seconds in the target sector win. It starts at 0 0, and moves every 180 s.</source>
        <translation>Es gewinnt, wer am längsten im Zielsektor ist. Dieser liegt anfangs bei 0 0 und wechselt alle 180&#xa0;s.</translation>
    </message>
    <message>
        <source>The most Cyber-Bases destroyed win.</source>
        <translation>Es gewinnt, wer die meisten Cyber-Bases zerstört.</translation>
    </message>
    <message>
        <source>The most points win. A kill earns the points of the victim&apos;s class, and a death costs some.</source>
        <translation>Es gewinnt, wer die meisten Punkte hat. Ein Abschuss bringt die Punkte der Klasse des Opfers, ein Tod kostet welche.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Edition</translation>
    </message>
    <message>
        <source>The edition that the board&apos;s figures are for</source>
        <translation>Die Edition, für die die Werte des BBS gelten</translation>
    </message>
    <message>
        <source>Between the first units of the two sides. A sector is 10,000 across.</source>
        <translation>Zwischen den ersten Einheiten beider Seiten. Ein Sektor ist 10.000 breit.</translation>
    </message>
    <message>
        <source>Of the players&apos; phasers. A wider beam is weaker, and forgives a worse aim.</source>
        <translation>Für die Phaser der Spieler. Ein breiterer Strahl ist schwächer, verzeiht aber schlechteres Zielen.</translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation>Zeitlimit, s</translation>
    </message>
    <message>
        <source>The battle ends here at the latest. An arena match lasts 900 s.</source>
        <translation>Spätestens dann endet der Kampf. Ein Arena-Match dauert 900&#xa0;s.</translation>
    </message>
    <message>
        <source>Begin with 60 s of staging in sector 0 0</source>
        <translation>Mit 60&#xa0;s Sammelphase in Sektor 0 0 beginnen</translation>
    </message>
    <message>
        <source>The players then start there, wherever the map has them.</source>
        <translation>Die Spieler starten dann dort, egal wo sie auf der Karte stehen.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Weltraum</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Wurmlöcher</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>Exit east</source>
        <translation>Ausgang Ost</translation>
    </message>
    <message>
        <source>Exit south</source>
        <translation>Ausgang Süd</translation>
    </message>
    <message>
        <source>Nebulas</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Any point of each sector that a nebula fills.</source>
        <translation>Ein beliebiger Punkt jedes Sektors, den ein Nebel füllt.</translation>
    </message>
    <message>
        <source>Draw more nebulas for each battle, by NEBODDS</source>
        <translation>Je Kampf weitere Nebel nach NEBODDS losen</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Drawn for each battle</source>
        <translation>Für jeden Kampf gelost</translation>
    </message>
    <message>
        <source>Fixed: ticks at 6 s, 12 s, …</source>
        <translation>Fest: Ticks bei 6&#xa0;s, 12&#xa0;s, …</translation>
    </message>
    <message>
        <source>When ticks and moves fall, and who acts first within a second. Fix them to try timed commands.</source>
        <translation>Wann Ticks und Bewegungen fallen und wer innerhalb einer Sekunde zuerst handelt. Ein fester Takt hilft, Zeitbefehle zu erproben.</translation>
    </message>
    <message>
        <source>Cloak leaks</source>
        <translation>Tarnungsleck</translation>
    </message>
    <message>
        <source>The chance that one move of a hidden ship gives its bearing away to a player within 10,000.</source>
        <translation>Die Chance, dass eine Bewegung eines getarnten Schiffs einem Spieler im Umkreis von 10.000 seine Peilung verrät.</translation>
    </message>
    <message>
        <source>Spies can be salvaged</source>
        <translation>Spione lassen sich bergen</translation>
    </message>
    <message>
        <source>The game&apos;s wiki says that they never are. The classic program lets them through.</source>
        <translation>Laut dem Wiki des Spiels geht das nie. Das klassische Programm lässt es zu.</translation>
    </message>
    <message>
        <source>The board&apos;s settings</source>
        <translation>Einstellungen des BBS</translation>
    </message>
    <message>
        <source>%1 figures, in the game&apos;s order.</source>
        <translation>%1 Werte, in der Reihenfolge des Spiels.</translation>
    </message>
    <message>
        <source>The board&apos;s weights and prices</source>
        <translation>Gewichte und Preise des BBS</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>classic</translation>
    </message>
    <message>
        <source>ge-next</source>
        <translation>ge-next</translation>
    </message>
    <message>
        <source>ge-arena</source>
        <translation>ge-arena</translation>
    </message>
    <message>
        <source>Hoard</source>
        <translation>Hoard</translation>
    </message>
    <message>
        <source>King</source>
        <translation>King</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Scored</translation>
    </message>
    <message numerus="yes">
        <source>%n man/men</source>
        <translation>
            <numerusform>%n Mann</numerusform>
            <numerusform>%n Mann</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n missile(s)</source>
        <translation>
            <numerusform>%n Rakete</numerusform>
            <numerusform>%n Raketen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n torpedo(es)</source>
        <translation>
            <numerusform>%n Torpedo</numerusform>
            <numerusform>%n Torpedos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ion cannon(s)</source>
        <translation>
            <numerusform>%n Ionenkanone</numerusform>
            <numerusform>%n Ionenkanonen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flux pod(s)</source>
        <translation>
            <numerusform>%n Fluxkapsel</numerusform>
            <numerusform>%n Fluxkapseln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) of food</source>
        <translation>
            <numerusform>%n Kiste Nahrung</numerusform>
            <numerusform>%n Kisten Nahrung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n Jäger</numerusform>
            <numerusform>%n Jäger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decoy(s)</source>
        <translation>
            <numerusform>%n Köder</numerusform>
            <numerusform>%n Köder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n Soldat</numerusform>
            <numerusform>%n Soldaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zipper(s)</source>
        <translation>
            <numerusform>%n Zipper</numerusform>
            <numerusform>%n Zipper</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n jammer(s)</source>
        <translation>
            <numerusform>%n Störsender</numerusform>
            <numerusform>%n Störsender</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mine(s)</source>
        <translation>
            <numerusform>%n Mine</numerusform>
            <numerusform>%n Minen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold</source>
        <translation>
            <numerusform>%n Gold</numerusform>
            <numerusform>%n Gold</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spy/spies</source>
        <translation>
            <numerusform>%n Spion</numerusform>
            <numerusform>%n Spione</numerusform>
        </translation>
    </message>
    <message>
        <source>torpedoes</source>
        <translation>Torpedos</translation>
    </message>
    <message>
        <source>missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>cloak</source>
        <translation>Tarnung</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Marks %1/%2</source>
        <translation>Stufen %1/%2</translation>
    </message>
    <message>
        <source>DAMF %1</source>
        <translation>DAMF %1</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>Warp %1</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1&#xa0;t</translation>
    </message>
    <message>
        <source>price %1</source>
        <translation>Preis %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Phaser %1, shield %2</source>
        <translation>Phaser %1, Schild %2</translation>
    </message>
    <message>
        <source>planet %1 of sector %2 %3</source>
        <translation>Planet %1 in Sektor %2 %3</translation>
    </message>
    <message>
        <source>Goes off at tick %1</source>
        <translation>Zündet bei Tick %1</translation>
    </message>
    <message>
        <source>Already laid; strikes every ship within 10,000</source>
        <translation>Schon gelegt; trifft jedes Schiff im Umkreis von 10.000</translation>
    </message>
    <message>
        <source>Enter its troops, fighters and ion cannons</source>
        <translation>Trage seine Soldaten, Jäger und Ionenkanonen ein</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n planet(s)</source>
        <translation>
            <numerusform>%n Planet</numerusform>
            <numerusform>%n Planeten</numerusform>
        </translation>
    </message>
    <message>
        <source>Resists jamming, and reveals a target&apos;s marks</source>
        <translation>Widersteht Störungen und zeigt die Stufen eines Ziels</translation>
    </message>
    <message>
        <source>Takes 37.5 % off beams, torpedoes, missiles and mines</source>
        <translation>Mindert Strahlen, Torpedos, Raketen und Minen um 37,5&#xa0;%</translation>
    </message>
    <message>
        <source>Doubles acceleration and the rate of turn</source>
        <translation>Verdoppelt Beschleunigung und Wenderate</translation>
    </message>
    <message>
        <source>Doubles scanner range</source>
        <translation>Verdoppelt die Scanreichweite</translation>
    </message>
    <message>
        <source>Reports on the locked ship; no effect on a battle here</source>
        <translation>Berichtet über das erfasste Schiff; hier ohne Wirkung auf den Kampf</translation>
    </message>
    <message>
        <source>Doubles unassisted repair</source>
        <translation>Verdoppelt die Selbstreparatur</translation>
    </message>
    <message>
        <source>Changes how many Cybertrons pursue</source>
        <translation>Ändert die Zahl der verfolgenden Cybertrons</translation>
    </message>
    <message>
        <source>Halves the wear of overspeed</source>
        <translation>Halbiert den Verschleiß bei Überlast</translation>
    </message>
    <message>
        <source>Phaser base damage</source>
        <translation>Phaser: Grundschaden</translation>
    </message>
    <message>
        <source>Phaser range exponent</source>
        <translation>Phaser: Distanzexponent</translation>
    </message>
    <message>
        <source>Hyper-phaser base damage</source>
        <translation>Hyperphaser: Grundschaden</translation>
    </message>
    <message>
        <source>Hyper-phaser range exponent</source>
        <translation>Hyperphaser: Distanzexponent</translation>
    </message>
    <message>
        <source>Lowest phaser mark that reaches hyperspace</source>
        <translation>Niedrigste Phaserstufe, die in den Hyperraum reicht</translation>
    </message>
    <message>
        <source>Torpedo lock divisor, in tenths</source>
        <translation>Torpedo: Erfassungsteiler, in Zehnteln</translation>
    </message>
    <message>
        <source>Torpedo base damage</source>
        <translation>Torpedo: Grundschaden</translation>
    </message>
    <message>
        <source>Torpedo travel in a tick</source>
        <translation>Torpedo: Strecke je Tick</translation>
    </message>
    <message>
        <source>Missile lock divisor, in tenths</source>
        <translation>Rakete: Erfassungsteiler, in Zehnteln</translation>
    </message>
    <message>
        <source>Missile base damage</source>
        <translation>Rakete: Grundschaden</translation>
    </message>
    <message>
        <source>Missile travel in a tick</source>
        <translation>Rakete: Strecke je Tick</translation>
    </message>
    <message>
        <source>Missile charge bought by one flux</source>
        <translation>Raketenladung je Flux</translation>
    </message>
    <message>
        <source>Ion cannon base damage</source>
        <translation>Ionenkanone: Grundschaden</translation>
    </message>
    <message>
        <source>Mine and self-destruct base damage</source>
        <translation>Mine und Selbstzerstörung: Grundschaden</translation>
    </message>
    <message>
        <source>Live mines in the galaxy</source>
        <translation>Scharfe Minen in der Galaxie</translation>
    </message>
    <message>
        <source>Live mines of one ship</source>
        <translation>Scharfe Minen je Schiff</translation>
    </message>
    <message>
        <source>A decoy works one time in this many</source>
        <translation>Ein Köder wirkt in einem von so vielen Fällen</translation>
    </message>
    <message>
        <source>Hull repair in a tick, in hundredths</source>
        <translation>Hüllenreparatur je Tick, in Hundertsteln</translation>
    </message>
    <message>
        <source>Ticks that jamming lasts</source>
        <translation>Dauer einer Störung in Ticks</translation>
    </message>
    <message>
        <source>Flux that a cloak takes in a tick</source>
        <translation>Fluxverbrauch der Tarnung je Tick</translation>
    </message>
    <message>
        <source>Damage for aggression in sector 0 0</source>
        <translation>Schaden für Angriffe in Sektor 0 0</translation>
    </message>
    <message>
        <source>Rank bonus constant</source>
        <translation>Konstante des Rangbonus</translation>
    </message>
    <message>
        <source>Percent of the award that the loser forfeits</source>
        <translation>Prozent der Prämie, die der Verlierer einbüßt</translation>
    </message>
    <message>
        <source>Percent of cash that the loser pays</source>
        <translation>Prozent des Geldes, die der Verlierer zahlt</translation>
    </message>
    <message>
        <source>Secret document: never at 0. Otherwise ge-next gives it one time in 11 less this</source>
        <translation>Geheimdokument: bei 0 nie. Sonst vergibt ge-next es in einem von (11 minus diesem Wert) Fällen</translation>
    </message>
    <message>
        <source>The secret document comes one time in this many</source>
        <translation>Das Geheimdokument gibt es in einem von so vielen Fällen</translation>
    </message>
    <message>
        <source>Distance that provokes a Cybertron</source>
        <translation>Entfernung, die einen Cybertron reizt</translation>
    </message>
    <message>
        <source>Bound on a Cybertron&apos;s gold</source>
        <translation>Obergrenze für das Gold eines Cybertrons</translation>
    </message>
    <message>
        <source>Sectors from which a Cybertron leaps after its quarry</source>
        <translation>Sektoren, ab denen ein Cybertron seiner Beute nachspringt</translation>
    </message>
    <message>
        <source>Sectors within which a classic Cybertron raises shields</source>
        <translation>Sektoren, innerhalb derer ein Cybertron in classic die Schilde hochfährt</translation>
    </message>
    <message>
        <source>Cybertrons&apos; appetite for droids</source>
        <translation>Appetit der Cybertrons auf Droiden</translation>
    </message>
    <message>
        <source>Radius of the galaxy, in sectors</source>
        <translation>Radius der Galaxie in Sektoren</translation>
    </message>
    <message>
        <source>1 if the galaxy wraps around</source>
        <translation>1, wenn die Ränder der Galaxie verbunden sind</translation>
    </message>
    <message>
        <source>Nebulas in 180 sectors</source>
        <translation>Nebel je 180 Sektoren</translation>
    </message>
    <message>
        <source>Planets that one player may own</source>
        <translation>Planeten, die ein Spieler besitzen darf</translation>
    </message>
    <message>
        <source>Ships that one player may own; no part of a battle</source>
        <translation>Schiffe, die ein Spieler besitzen darf; im Kampf ohne Belang</translation>
    </message>
    <message>
        <source>Starting cash, in thousands</source>
        <translation>Startgeld in Tausend</translation>
    </message>
    <message>
        <source>Ground fire on fighters: width of its range, in percent</source>
        <translation>Bodenfeuer auf Jäger: Spannweite in Prozent</translation>
    </message>
    <message>
        <source>Defending fighters&apos; kills: width of the range, in percent</source>
        <translation>Abschüsse verteidigender Jäger: Spannweite in Prozent</translation>
    </message>
    <message>
        <source>Attacking fighters&apos; kills: width of the range, in percent</source>
        <translation>Abschüsse angreifender Jäger: Spannweite in Prozent</translation>
    </message>
    <message>
        <source>Defending troops&apos; kills: width of the range, in percent</source>
        <translation>Abschüsse verteidigender Soldaten: Spannweite in Prozent</translation>
    </message>
    <message>
        <source>Attacking troops&apos; kills: width of the range, in percent</source>
        <translation>Abschüsse angreifender Soldaten: Spannweite in Prozent</translation>
    </message>
    <message>
        <source>Tons per 100</source>
        <translation>Tonnen je 100</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Waren</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>Phasers</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>bearing</source>
        <translation>Peilung</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>fuse</source>
        <translation>Zünder</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>Warp</translation>
    </message>
    <message>
        <source>@heading</source>
        <translation>@Kurs</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>a contact&apos;s letter from A to O, or @ for the locked ship</source>
        <translation>der Buchstabe eines Kontakts von A bis O oder @ für das erfasste Schiff</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is not one of the game&apos;s commands. %2</source>
        <translation>%1 ist kein Befehl des Spiels. %2</translation>
    </message>
    <message>
        <source>%1 cannot be typed so. Use: %2.</source>
        <translation>%1 lässt sich so nicht eingeben. Richtig ist: %2.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Leute</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Torpedoes</source>
        <translation>Torpedos</translation>
    </message>
    <message>
        <source>Ion cannons</source>
        <translation>Ionenkanonen</translation>
    </message>
    <message>
        <source>Flux pods</source>
        <translation>Fluxkapseln</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Zippers</source>
        <translation>Zipper</translation>
    </message>
    <message>
        <source>Jammers</source>
        <translation>Störsender</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Spies</source>
        <translation>Spione</translation>
    </message>
    <message>
        <source>helm</source>
        <translation>Ruder</translation>
    </message>
    <message>
        <source>scanners</source>
        <translation>Scanner</translation>
    </message>
    <message>
        <source>phaser</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>torpedo tubes</source>
        <translation>Torpedorohre</translation>
    </message>
    <message>
        <source>missile tubes</source>
        <translation>Raketenrohre</translation>
    </message>
    <message>
        <source>jammer launcher</source>
        <translation>Störsenderwerfer</translation>
    </message>
    <message>
        <source>decoy launcher</source>
        <translation>Köderwerfer</translation>
    </message>
    <message>
        <source>zipper launcher</source>
        <translation>Zipperwerfer</translation>
    </message>
    <message>
        <source>mine launcher</source>
        <translation>Minenwerfer</translation>
    </message>
    <message>
        <source>Enhanced scanners</source>
        <translation>Verbesserte Scanner</translation>
    </message>
    <message>
        <source>Armor plating</source>
        <translation>Panzerplatten</translation>
    </message>
    <message>
        <source>Acceleration boosters</source>
        <translation>Beschleunigungsbooster</translation>
    </message>
    <message>
        <source>Scan range boost</source>
        <translation>Scanverstärker</translation>
    </message>
    <message>
        <source>Enhanced lock</source>
        <translation>Verbesserte Erfassung</translation>
    </message>
    <message>
        <source>Damage control</source>
        <translation>Schadenskontrolle</translation>
    </message>
    <message>
        <source>Transponder control</source>
        <translation>Transpondersteuerung</translation>
    </message>
    <message>
        <source>Neutron core</source>
        <translation>Neutronenkern</translation>
    </message>
    <message>
        <source>negligible damage</source>
        <translation>kaum Schaden</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>very light damage</source>
        <translation>sehr leichter Schaden</translation>
    </message>
    <message>
        <source>light damage</source>
        <translation>leichter Schaden</translation>
    </message>
    <message>
        <source>moderate damage</source>
        <translation>mittlerer Schaden</translation>
    </message>
    <message>
        <source>heavy damage</source>
        <translation>schwerer Schaden</translation>
    </message>
    <message>
        <source>severe damage</source>
        <translation>sehr schwerer Schaden</translation>
    </message>
    <message>
        <source>The defenders are destroyed</source>
        <translation>Die Verteidiger sind vernichtet</translation>
    </message>
    <message>
        <source>The attackers are destroyed</source>
        <translation>Die Angreifer sind vernichtet</translation>
    </message>
    <message>
        <source>The attackers take the planet</source>
        <translation>Die Angreifer erobern den Planeten</translation>
    </message>
    <message>
        <source>The defenders take the planet</source>
        <translation>Die Verteidiger erobern den Planeten</translation>
    </message>
    <message>
        <source>The attackers&apos; planet holds</source>
        <translation>Der Planet der Angreifer hält stand</translation>
    </message>
    <message>
        <source>The planet holds</source>
        <translation>Der Planet hält stand</translation>
    </message>
    <message>
        <source>An attacker wins the match</source>
        <translation>Ein Angreifer gewinnt das Match</translation>
    </message>
    <message>
        <source>A defender wins the match</source>
        <translation>Ein Verteidiger gewinnt das Match</translation>
    </message>
    <message>
        <source>The defenders forfeit</source>
        <translation>Die Verteidiger geben auf</translation>
    </message>
    <message>
        <source>The attackers forfeit</source>
        <translation>Die Angreifer geben auf</translation>
    </message>
    <message>
        <source>An attacker gets away</source>
        <translation>Ein Angreifer entkommt</translation>
    </message>
    <message>
        <source>A defender gets away</source>
        <translation>Ein Verteidiger entkommt</translation>
    </message>
    <message>
        <source>Both sides are destroyed</source>
        <translation>Beide Seiten sind vernichtet</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>Das Match endet remis</translation>
    </message>
    <message>
        <source>Time runs out</source>
        <translation>Die Zeit läuft ab</translation>
    </message>
    <message>
        <source>Fighters cannot take a planet that has 5 troops or more. They clear the way for troops.</source>
        <translation>Jäger können keinen Planeten mit 5 oder mehr Soldaten erobern. Sie bahnen den Soldaten den Weg.</translation>
    </message>
    <message>
        <source>While the planet has fighters, troops take it only by leaving a few defenders alive, so a landing can fail by being too large. Send fighters first.</source>
        <translation>Solange der Planet Jäger hat, nehmen Soldaten ihn nur ein, wenn einige Verteidiger überleben; eine zu große Landung kann also scheitern. Schick zuerst Jäger.</translation>
    </message>
    <message>
        <source>In classic, troops cannot take a planet that has no troops. Send one fighter.</source>
        <translation>In classic können Soldaten keinen Planeten ohne Soldaten erobern. Schicke einen Jäger.</translation>
    </message>
    <message>
        <source>Troops sent</source>
        <translation>Entsandte Soldaten</translation>
    </message>
    <message>
        <source>Fighters sent</source>
        <translation>Entsandte Jäger</translation>
    </message>
    <message>
        <source>Chance of taking %1</source>
        <translation>Chance, %1 zu erobern</translation>
    </message>
    <message>
        <source>once its fighters are gone</source>
        <translation>wenn seine Jäger vernichtet sind</translation>
    </message>
    <message>
        <source>once its troops are gone</source>
        <translation>wenn seine Soldaten vernichtet sind</translation>
    </message>
    <message>
        <source>One order</source>
        <translation>Ein Befehl</translation>
    </message>
    <message>
        <source>Repeated orders</source>
        <translation>Wiederholte Befehle</translation>
    </message>
    <message>
        <source>%1: 95 % from about %2.</source>
        <translation>%1: 95&#xa0;% ab etwa %2.</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>an Bord</translation>
    </message>
    <message>
        <source>The landings alone, without the ion cannon. Each point is %1 sampled assaults, good to about ±2 points.</source>
        <translation>Nur die Landungen, ohne Ionenkanone. Jeder Punkt beruht auf %1 simulierten Sturmangriffen und ist auf etwa ±2 Prozentpunkte genau.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Damage of a full shot</source>
        <translation>Schaden eines vollen Schusses</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>breaks shield</source>
        <translation>bricht Schild</translation>
    </message>
    <message>
        <source>never breaks the shield</source>
        <translation>bricht den Schild nie</translation>
    </message>
    <message>
        <source>%1 does %2 to %3 at %4. One shot %5.</source>
        <translation>%1 fügt %3 auf Distanz %4 einen Schaden von %2 zu. Ein Schuss %5.</translation>
    </message>
    <message>
        <source>kills out to %1</source>
        <translation>zerstört das Ziel bis %1</translation>
    </message>
    <message>
        <source>never kills</source>
        <translation>zerstört das Ziel nie</translation>
    </message>
    <message>
        <source>breaks the shield out to %1</source>
        <translation>bricht den Schild bis %1</translation>
    </message>
    <message>
        <source>Hyper-phaser</source>
        <translation>Hyperphaser</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>Shooters</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>A hyper-phaser needs both ships in hyperspace, and always strikes the hull.</source>
        <translation>Für einen Hyperphaser müssen beide Schiffe im Hyperraum sein; er trifft immer die Hülle.</translation>
    </message>
    <message>
        <source>The hull takes this with the shields down, and 100 destroys it. A raised shield takes all of it instead.</source>
        <translation>So viel nimmt die Hülle bei gesenkten Schilden, und 100 zerstört sie. Ein aktiver Schild fängt stattdessen alles ab.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>Streuung %1</translation>
    </message>
    <message>
        <source>Each mark that %1 can fit, against %2. A spread of f strikes whatever lies less than f + 2 degrees from the aim.</source>
        <translation>Jede Stufe, die %1 einbauen kann, gegen %2. Eine Streuung von f trifft alles, was weniger als f + 2 Grad neben der Zielrichtung liegt.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf Distanz %2</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The fighting distance is %1.</source>
        <translation>Die Kampfdistanz ist %1.</translation>
    </message>
    <message>
        <source>Commands follow each other at once.</source>
        <translation>Die Befehle folgen ohne Pause aufeinander.</translation>
    </message>
    <message>
        <source>One command every %1 s.</source>
        <translation>Alle %1&#xa0;s ein Befehl.</translation>
    </message>
    <message>
        <source>This list takes over from %1 hull damage.</source>
        <translation>Diese Liste gilt ab %1 Hüllenschaden.</translation>
    </message>
    <message>
        <source>%1: timed commands</source>
        <translation>%1: Zeitbefehle</translation>
    </message>
    <message>
        <source>Contacts get their letters from A on, nearest first, and keep them while they stay listed.</source>
        <translation>Kontakte erhalten Buchstaben ab A, der nächste zuerst, und behalten sie, solange sie in der Liste bleiben.</translation>
    </message>
    <message>
        <source>It fires within its scanner range: on sight at some classes, and otherwise at a player too close or in combat.</source>
        <translation>Es feuert innerhalb seiner Scanreichweite: auf manche Klassen sofort, sonst auf Spieler, die zu nah oder im Kampf sind.</translation>
    </message>
    <message>
        <source>It fires its phaser, barring a blunder, and up to five torpedoes, which never run out.</source>
        <translation>Es feuert seinen Phaser, wenn es nicht patzt, und bis zu fünf Torpedos, die nie ausgehen.</translation>
    </message>
    <message>
        <source>If keen it fires its phaser, barring a blunder, and half the time a torpedo. They never run out.</source>
        <translation>Ist es angriffslustig, feuert es seinen Phaser, wenn es nicht patzt, und jedes zweite Mal einen Torpedo. Diese gehen nie aus.</translation>
    </message>
    <message>
        <source>It keeps five decoys out, raises even broken shields, and dashes off one time in twenty.</source>
        <translation>Es hält fünf Köder draußen, fährt selbst gebrochene Schilde hoch und prescht in einem von zwanzig Fällen davon.</translation>
    </message>
    <message>
        <source>It steers straight at its quarry: at warp beyond three sectors, and at impulse within.</source>
        <translation>Es hält direkt auf seine Beute zu: jenseits von drei Sektoren mit Warp, innerhalb mit Impuls.</translation>
    </message>
    <message>
        <source>It decides every 6 to %1 s while it sees a player.</source>
        <translation>Das Schiff entscheidet alle 6 bis %1&#xa0;s, solange es einen Spieler sieht.</translation>
    </message>
    <message>
        <source>It fires within %1: on sight at some classes, and otherwise if crowded or once there is combat.</source>
        <translation>Es feuert im Umkreis von %1: auf manche Klassen sofort, sonst wenn es bedrängt wird oder der Kampf begonnen hat.</translation>
    </message>
    <message>
        <source>Its phaser fires one time in %1, each torpedo tube one in %2, and each missile tube one in %3.</source>
        <translation>Sein Phaser feuert in einem von %1 Fällen, jedes Torpedorohr in einem von %2 und jedes Raketenrohr in einem von %3.</translation>
    </message>
    <message>
        <source>Its shields stay up when it fires. Its marks and stocks are drawn for each battle, unless you enter them.</source>
        <translation>Seine Schilde bleiben beim Feuern oben. Seine Stufen und Vorräte werden für jeden Kampf gelost, sofern du sie nicht einträgst.</translation>
    </message>
    <message>
        <source>It closes on its quarry at warp and then at impulse, and wanders within half a sector of it.</source>
        <translation>Es nähert sich seiner Beute mit Warp, dann mit Impuls, und streift im Umkreis eines halben Sektors um sie herum.</translation>
    </message>
    <message>
        <source>Jammed to severity 4, it holds fire. Above 75 damage it flees one time in ten, dropping mines and jammers.</source>
        <translation>Ab Störstärke 4 stellt es das Feuer ein. Über 75 Schaden flieht es in einem von zehn Fällen und wirft dabei Minen und Störsender ab.</translation>
    </message>
    <message>
        <source>Half the time it also sends a torpedo at its last attacker. Above 75 damage it mines, jams and runs.</source>
        <translation>Jedes zweite Mal schickt es seinem letzten Angreifer auch einen Torpedo. Über 75 Schaden legt es Minen, stört und flieht.</translation>
    </message>
    <message>
        <source>%1: flown by the game</source>
        <translation>%1: vom Spiel gesteuert</translation>
    </message>
    <message>
        <source>Each captain follows the first rule that applies. The odds hold for these orders: a player who flies otherwise will do better or worse.</source>
        <translation>Jeder Kapitän folgt der ersten zutreffenden Regel. Die Chancen gelten für diese Befehle: Wer anders fliegt, schneidet besser oder schlechter ab.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpedo</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Jammer</source>
        <translation>Störsender</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Zipper</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Ruder</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Sturmangriff</translation>
    </message>
    <message>
        <source>Self-destruct</source>
        <translation>Selbstzerstörung</translation>
    </message>
    <message>
        <source>Flux pod</source>
        <translation>Fluxkapsel</translation>
    </message>
    <message>
        <source>Leaving the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>Refused command</source>
        <translation>Abgelehnter Befehl</translation>
    </message>
    <message>
        <source>Beam hit</source>
        <translation>Strahltreffer</translation>
    </message>
    <message>
        <source>Torpedo hit</source>
        <translation>Torpedotreffer</translation>
    </message>
    <message>
        <source>Missile hit</source>
        <translation>Raketentreffer</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Minentreffer</translation>
    </message>
    <message>
        <source>Self-destruct hit</source>
        <translation>Treffer durch Selbstzerstörung</translation>
    </message>
    <message>
        <source>Ion cannon</source>
        <translation>Ionenkanone</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>System damage</source>
        <translation>Systemschaden</translation>
    </message>
    <message>
        <source>Stores lost</source>
        <translation>Verlorene Vorräte</translation>
    </message>
    <message>
        <source>Decoyed</source>
        <translation>Abgelenkt</translation>
    </message>
    <message>
        <source>Projectile lost</source>
        <translation>Geschoss verloren</translation>
    </message>
    <message>
        <source>Mine blast</source>
        <translation>Minenexplosion</translation>
    </message>
    <message>
        <source>Jamming</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Scan report</source>
        <translation>Scanbericht</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Destruction</source>
        <translation>Zerstörung</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Bergung</translation>
    </message>
    <message>
        <source>Other news</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>in the fight</source>
        <translation>im Kampf</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>left the game</source>
        <translation>hat das Spiel verlassen</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>erobert</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Phaser, mark %1</source>
        <translation>Phaser, Stufe %1</translation>
    </message>
    <message>
        <source>Missile of %1</source>
        <translation>Rakete, Ladung %1</translation>
    </message>
    <message>
        <source>%1, shields up</source>
        <translation>%1, Schilde oben</translation>
    </message>
    <message>
        <source>%1, shields down</source>
        <translation>%1, Schilde unten</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Kommt an</translation>
    </message>
    <message>
        <source>Whether it is in range, locks and arrives. There is no roll to hit, and decoys are left out.</source>
        <translation>Ob die Waffe in Reichweite ist, das Ziel erfasst und ankommt. Einen Trefferwurf gibt es nicht, und Köder bleiben außen vor.</translation>
    </message>
    <message>
        <source>The mean hull damage of one hit. 100 destroys any ship.</source>
        <translation>Der mittlere Hüllenschaden eines Treffers. 100 zerstört jedes Schiff.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>The hull damage of the luckiest hit.</source>
        <translation>Der Hüllenschaden des bestmöglichen Treffers.</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Je Tick</translation>
    </message>
    <message>
        <source>Hull damage in 6 s, firing as often as recharge, tubes and the limit of three inbound allow.</source>
        <translation>Hüllenschaden in 6&#xa0;s, wenn so oft gefeuert wird, wie Aufladung, Rohre und die Grenze von drei anfliegenden Geschossen es erlauben.</translation>
    </message>
    <message>
        <source>The mean charge that one hit takes off the shield.</source>
        <translation>Die mittlere Ladung, die ein Treffer dem Schild nimmt.</translation>
    </message>
    <message>
        <source>To break</source>
        <translation>Bis Bruch</translation>
    </message>
    <message>
        <source>Hits of the mean drain that break the shield, if it does not recharge between them.</source>
        <translation>So viele mittlere Treffer brechen den Schild, wenn er sich dazwischen nicht auflädt.</translation>
    </message>
    <message>
        <source>To kill</source>
        <translation>Bis Abschuss</translation>
    </message>
    <message>
        <source>Hits of the mean damage that destroy the ship, if its shields stay as they are.</source>
        <translation>So viele mittlere Treffer zerstören das Schiff, wenn seine Schilde bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>below %1, at the ships&apos; speeds</source>
        <translation>unter %1, beim Tempo der Schiffe</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>erfasst</translation>
    </message>
    <message>
        <source>no lock</source>
        <translation>nicht erfasst</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message numerus="yes">
        <source>%n chance(s) for each decoy</source>
        <translation>
            <numerusform>%n Chance je Köder</numerusform>
            <numerusform>%n Chancen je Köder</numerusform>
        </translation>
    </message>
    <message>
        <source>hits on tick %1</source>
        <translation>trifft bei Tick %1</translation>
    </message>
    <message>
        <source>lost on tick %1</source>
        <translation>bei Tick %1 verloren</translation>
    </message>
    <message>
        <source>Mean hull damage</source>
        <translation>Mittlerer Hüllenschaden</translation>
    </message>
    <message>
        <source>a raised shield takes the whole beam</source>
        <translation>ein aktiver Schild fängt den ganzen Strahl ab</translation>
    </message>
    <message>
        <source>%1 is refused: %2</source>
        <translation>%1 wird abgelehnt: %2</translation>
    </message>
    <message>
        <source>The shield of %1 takes the beam</source>
        <translation>Der Schild von %1 fängt den Strahl ab</translation>
    </message>
    <message>
        <source>The beam brushes %1</source>
        <translation>Der Strahl streift %1</translation>
    </message>
    <message>
        <source>The beam hits %1: %2</source>
        <translation>Der Strahl trifft %1: %2</translation>
    </message>
    <message>
        <source>A torpedo hits %1: %2</source>
        <translation>Ein Torpedo trifft %1: %2</translation>
    </message>
    <message>
        <source>A missile hits %1: %2</source>
        <translation>Eine Rakete trifft %1: %2</translation>
    </message>
    <message>
        <source>The mine&apos;s blast hits %1: %2</source>
        <translation>Die Minenexplosion trifft %1: %2</translation>
    </message>
    <message>
        <source>The explosion hits %1: %2</source>
        <translation>Die Explosion trifft %1: %2</translation>
    </message>
    <message>
        <source>The ion cannon hits %1: %2</source>
        <translation>Die Ionenkanone trifft %1: %2</translation>
    </message>
    <message>
        <source>The shield of %1 is knocked out, at a charge of %2</source>
        <translation>Der Schild von %1 fällt aus, bei Ladung %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n repair point(s)</source>
        <translation>
            <numerusform>%1: %2 ausgefallen, für %n Reparaturpunkt</numerusform>
            <numerusform>%1: %2 ausgefallen, für %n Reparaturpunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n tick(s)</source>
        <translation>
            <numerusform>%1: %2 ausgefallen, für %n Tick</numerusform>
            <numerusform>%1: %2 ausgefallen, für %n Ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is captured</source>
        <translation>%1 ist erobert</translation>
    </message>
    <message>
        <source>The fight is won, but %1 does not change hands</source>
        <translation>Der Kampf ist gewonnen, aber %1 wechselt nicht den Besitzer</translation>
    </message>
    <message>
        <source>The rest are routed, and %1 holds</source>
        <translation>Der Rest wird in die Flucht geschlagen, und %1 hält stand</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 hält stand</translation>
    </message>
    <message>
        <source>Troops lost: %1. Defenders lost: %2. %3</source>
        <translation>Verlorene Soldaten: %1. Verlorene Verteidiger: %2. %3</translation>
    </message>
    <message>
        <source>Fighters lost: %1. Defenders lost: %2. %3</source>
        <translation>Verlorene Jäger: %1. Verlorene Verteidiger: %2. %3</translation>
    </message>
    <message>
        <source>%1 is at bearing %2, on heading %3 at speed %4</source>
        <translation>%1 liegt in Peilung %2, mit Kurs %3 und Tempo %4</translation>
    </message>
    <message>
        <source>shields up</source>
        <translation>Schilde oben</translation>
    </message>
    <message>
        <source>shields down</source>
        <translation>Schilde unten</translation>
    </message>
    <message>
        <source>%1 is too far off to be jammed</source>
        <translation>%1 ist für eine Störung zu weit weg</translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s)</source>
        <translation>
            <numerusform>%1 ist für %n Tick gestört</numerusform>
            <numerusform>%1 ist für %n Ticks gestört</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s), at severity %2</source>
        <translation>
            <numerusform>%1 ist für %n Tick gestört, mit Stärke %2</numerusform>
            <numerusform>%1 ist für %n Ticks gestört, mit Stärke %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n point(s)</source>
        <translation>
            <numerusform>%1 erhält %n Punkt</numerusform>
            <numerusform>%1 erhält %n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gains no points</source>
        <translation>%1 erhält keine Punkte</translation>
    </message>
    <message>
        <source>%1 forfeits %2</source>
        <translation>%1 büßt %2 ein</translation>
    </message>
    <message>
        <source>%1 in cash changes hands</source>
        <translation>%1 an Geld wechseln den Besitzer</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>%1 lost aboard %2: %3</source>
        <translation>%1 an Bord von %2 verloren: %3</translation>
    </message>
    <message>
        <source>A decoy of %1 lures a torpedo</source>
        <translation>Ein Köder von %1 lenkt einen Torpedo ab</translation>
    </message>
    <message>
        <source>A decoy of %1 lures a missile</source>
        <translation>Ein Köder von %1 lenkt eine Rakete ab</translation>
    </message>
    <message>
        <source>A torpedo loses %1</source>
        <translation>Ein Torpedo verliert %1</translation>
    </message>
    <message>
        <source>A missile loses %1</source>
        <translation>Eine Rakete verliert %1</translation>
    </message>
    <message>
        <source>A mine goes off</source>
        <translation>Eine Mine explodiert</translation>
    </message>
    <message>
        <source>A mine of %1 goes off</source>
        <translation>Eine Mine von %1 explodiert</translation>
    </message>
    <message>
        <source>%1 is destroyed, and nobody gets the kill</source>
        <translation>%1 wird zerstört, und der Abschuss zählt für niemanden</translation>
    </message>
    <message>
        <source>%1 is destroyed, and %2 gets the kill</source>
        <translation>%1 wird zerstört, und der Abschuss zählt für %2</translation>
    </message>
    <message>
        <source>%1 salvaged by %2: %3 of %4</source>
        <translation>%2 birgt %1: %3 von %4</translation>
    </message>
    <message>
        <source>Flown by the game</source>
        <translation>Vom Spiel gesteuert</translation>
    </message>
    <message>
        <source>The Orders tab says how it decides.</source>
        <translation>Wie das Schiff entscheidet, steht im Tab „Befehle“.</translation>
    </message>
    <message>
        <source>A timed command</source>
        <translation>Ein Zeitbefehl</translation>
    </message>
    <message>
        <source>It is in the ship&apos;s list for second %1.</source>
        <translation>Er steht in der Liste des Schiffs bei Sekunde %1.</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1, Regel %2</translation>
    </message>
    <message>
        <source>Between the game&apos;s own ships</source>
        <translation>Zwischen spieleigenen Schiffen</translation>
    </message>
    <message>
        <source>limited by the shooter&apos;s toughness</source>
        <translation>begrenzt durch die Härte des Schützen</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Entsandt</translation>
    </message>
    <message>
        <source>against troops: %1, fighters: %2</source>
        <translation>gegen Soldaten: %1, Jäger: %2</translation>
    </message>
    <message>
        <source>Attackers lost</source>
        <translation>Verlorene Angreifer</translation>
    </message>
    <message>
        <source>to both arms, with the defence&apos;s roll at %1</source>
        <translation>durch beide Waffengattungen, bei Verteidigungswurf %1</translation>
    </message>
    <message>
        <source>Defenders killed</source>
        <translation>Getötete Verteidiger</translation>
    </message>
    <message>
        <source>of the same arm, with the attack&apos;s roll at %1</source>
        <translation>derselben Waffengattung, bei Angriffswurf %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>A capture needs more than four times the garrison, or no troops and no fighters left</source>
        <translation>Eine Eroberung braucht mehr als das Vierfache der Garnison, oder es bleiben weder Soldaten noch Jäger</translation>
    </message>
    <message>
        <source>A capture takes no fighters left, and fewer than 5 troops</source>
        <translation>Zur Eroberung müssen alle Jäger vernichtet und weniger als 5 Soldaten übrig sein</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 before; 100 is fatal</source>
        <translation>vorher %1; 100 ist tödlich</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Sector 0 0</source>
        <translation>Sektor 0 0</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Wurmloch</translation>
    </message>
    <message>
        <source>Wormhole&apos;s exit</source>
        <translation>Wurmlochausgang</translation>
    </message>
    <message>
        <source>Edge of the galaxy</source>
        <translation>Rand der Galaxie</translation>
    </message>
    <message>
        <source>Target sector</source>
        <translation>Zielsektor</translation>
    </message>
    <message>
        <source>One-shot kill</source>
        <translation>Ein Schuss genügt</translation>
    </message>
    <message>
        <source>Torpedo lock</source>
        <translation>Torpedoerfassung</translation>
    </message>
    <message>
        <source>The shield of %1 breaks, at a charge of %3</source>
        <translation>Der Schild von %1 bricht, bei Ladung %3</translation>
    </message>
    <message>
        <source>The shield of %1 fails for lack of flux</source>
        <translation>Der Schild von %1 fällt mangels Flux aus</translation>
    </message>
    <message>
        <source>The shield of %1 is mended, and can be raised</source>
        <translation>Der Schild von %1 ist repariert und lässt sich hochfahren</translation>
    </message>
    <message>
        <source>%1 has repaired its %3</source>
        <translation>%1: %3 repariert</translation>
    </message>
    <message>
        <source>%1 loads a flux pod by itself</source>
        <translation>%1 lädt selbsttätig eine Fluxkapsel</translation>
    </message>
    <message>
        <source>%1 enters hyperspace</source>
        <translation>%1 tritt in den Hyperraum ein</translation>
    </message>
    <message>
        <source>%1 is back in normal space</source>
        <translation>%1 ist zurück im Normalraum</translation>
    </message>
    <message>
        <source>%1 brakes for lack of flux</source>
        <translation>%1 bremst mangels Flux</translation>
    </message>
    <message>
        <source>Overspeed strains the drive of %1: strike %3 of 6</source>
        <translation>Überlast strapaziert den Antrieb von %1: Warnung %3 von 6</translation>
    </message>
    <message>
        <source>The drive of %1 is now rated for warp %3</source>
        <translation>Der Antrieb von %1 hat jetzt Nennwarp %3</translation>
    </message>
    <message>
        <source>%1 is hidden by its cloak</source>
        <translation>%1 ist nun getarnt</translation>
    </message>
    <message>
        <source>The cloak of %1 fails for lack of flux</source>
        <translation>Die Tarnung von %1 fällt mangels Flux aus</translation>
    </message>
    <message>
        <source>%1 picks up the cloaked %2 near bearing %3</source>
        <translation>%1 ortet %2 trotz Tarnung nahe Peilung %3</translation>
    </message>
    <message>
        <source>%1 loses its lock on %2</source>
        <translation>%1 verliert die Erfassung von %2</translation>
    </message>
    <message>
        <source>%1 is warned of a mine %3 away</source>
        <translation>%1 wird vor einer Mine in %3 Entfernung gewarnt</translation>
    </message>
    <message>
        <source>Mines set to go off at the next tick: %3</source>
        <translation>Minen, die beim nächsten Tick zünden: %3</translation>
    </message>
    <message>
        <source>Ships on the scan: %3</source>
        <translation>Schiffe im Scan: %3</translation>
    </message>
    <message>
        <source>%2 has a mark %3 phaser and a mark %4 shield</source>
        <translation>%2 hat Phaserstufe %3 und Schildstufe %4</translation>
    </message>
    <message>
        <source>%2 has damage to its %3</source>
        <translation>%2: %3 beschädigt</translation>
    </message>
    <message>
        <source>%1 has a mark %3 phaser and a mark %4 shield in this battle</source>
        <translation>%1 hat in diesem Kampf Phaserstufe %3 und Schildstufe %4</translation>
    </message>
    <message>
        <source>The maintenance of %1 is finished</source>
        <translation>Die Wartung von %1 ist beendet</translation>
    </message>
    <message>
        <source>The maintenance of %1 is broken off</source>
        <translation>Die Wartung von %1 wird abgebrochen</translation>
    </message>
    <message>
        <source>%1 takes the supplies of %2. Its phaser is mark %3 and its shield mark %4</source>
        <translation>%1 übernimmt den Nachschub von %2 und hat nun Phaserstufe %3 und Schildstufe %4</translation>
    </message>
    <message>
        <source>%1 finds a secret document that names %3 of the planets of %2</source>
        <translation>%1 findet ein Geheimdokument, das %3 der Planeten von %2 nennt</translation>
    </message>
    <message>
        <source>%1 disconnects, and leaves the game unharmed</source>
        <translation>%1 legt auf und verlässt das Spiel unversehrt</translation>
    </message>
    <message>
        <source>%1 makes %2 its quarry</source>
        <translation>%1 macht Jagd auf %2</translation>
    </message>
    <message>
        <source>%1 gives up on %2</source>
        <translation>%1 lässt von %2 ab</translation>
    </message>
    <message>
        <source>%1 dashes off</source>
        <translation>%1 prescht davon</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 flieht</translation>
    </message>
    <message>
        <source>%1 returns with a fresh ship, in sector %3 %4</source>
        <translation>%1 kehrt mit einem neuen Schiff zurück, in Sektor %3 %4</translation>
    </message>
    <message>
        <source>The match begins</source>
        <translation>Das Match beginnt</translation>
    </message>
    <message>
        <source>The target moves to sector %3 %4</source>
        <translation>Das Ziel wechselt in Sektor %3 %4</translation>
    </message>
    <message>
        <source>%1 is restocked</source>
        <translation>%1 erhält neuen Nachschub</translation>
    </message>
    <message>
        <source>%1 ends the match with a score of %3</source>
        <translation>%1 beendet das Match mit Punktestand %3</translation>
    </message>
    <message>
        <source>%1 is punished for aggression in sector 0 0</source>
        <translation>%1 wird für einen Angriff in Sektor 0 0 bestraft</translation>
    </message>
    <message>
        <source>%1 flies into a planet</source>
        <translation>%1 fliegt in einen Planeten</translation>
    </message>
    <message>
        <source>%1 passes through a wormhole</source>
        <translation>%1 durchquert ein Wurmloch</translation>
    </message>
    <message>
        <source>%1 hits the edge of the galaxy</source>
        <translation>%1 prallt auf den Rand der Galaxie</translation>
    </message>
    <message>
        <source>Overspeed wrecks the drive of %1</source>
        <translation>Überlast zerstört den Antrieb von %1</translation>
    </message>
    <message>
        <source>%1 blows itself up</source>
        <translation>%1 sprengt sich selbst</translation>
    </message>
    <message>
        <source>%1 disconnects while its combat timer runs</source>
        <translation>%1 legt bei laufendem Kampftimer auf</translation>
    </message>
    <message>
        <source>this edition has no such command</source>
        <translation>Diese Edition kennt den Befehl nicht</translation>
    </message>
    <message>
        <source>the ship is breaking up</source>
        <translation>Das Schiff bricht auseinander</translation>
    </message>
    <message>
        <source>the ship is not fitted for it</source>
        <translation>Das Schiff ist dafür nicht ausgerüstet</translation>
    </message>
    <message>
        <source>the system is broken</source>
        <translation>Das System ist defekt</translation>
    </message>
    <message>
        <source>it is not ready again until the next tick</source>
        <translation>Das geht erst beim nächsten Tick wieder</translation>
    </message>
    <message>
        <source>there are too few aboard</source>
        <translation>Es sind zu wenige an Bord</translation>
    </message>
    <message>
        <source>the cloak is on, or still fading</source>
        <translation>Die Tarnung ist an oder klingt noch ab</translation>
    </message>
    <message>
        <source>the ship is in hyperspace</source>
        <translation>Das Schiff ist im Hyperraum</translation>
    </message>
    <message>
        <source>the phaser&apos;s charge is below 60</source>
        <translation>Die Phaserladung liegt unter 60</translation>
    </message>
    <message>
        <source>there is too little flux</source>
        <translation>Der Flux reicht nicht</translation>
    </message>
    <message>
        <source>the ship is jammed</source>
        <translation>Das Schiff wird gestört</translation>
    </message>
    <message>
        <source>there is no such contact</source>
        <translation>Diesen Kontakt gibt es nicht</translation>
    </message>
    <message>
        <source>the target is in sector 0 0</source>
        <translation>Das Ziel ist in Sektor 0 0</translation>
    </message>
    <message>
        <source>the target is too far or too fast for a lock</source>
        <translation>Das Ziel ist für eine Erfassung zu weit weg oder zu schnell</translation>
    </message>
    <message>
        <source>three are already on their way to the target</source>
        <translation>Es sind schon drei zum Ziel unterwegs</translation>
    </message>
    <message>
        <source>too many are out already</source>
        <translation>Es sind schon zu viele draußen</translation>
    </message>
    <message>
        <source>classic needs the missile&apos;s charge</source>
        <translation>In classic ist die Raketenladung anzugeben</translation>
    </message>
    <message>
        <source>the ship is in sector 0 0</source>
        <translation>Das Schiff ist in Sektor 0 0</translation>
    </message>
    <message>
        <source>the combat timer is running</source>
        <translation>Der Kampftimer läuft</translation>
    </message>
    <message>
        <source>that is over one and a half times the rated warp</source>
        <translation>Das ist mehr als der anderthalbfache Nennwarp</translation>
    </message>
    <message>
        <source>no such planet is within 250</source>
        <translation>Im Umkreis von 250 liegt kein solcher Planet</translation>
    </message>
    <message>
        <source>the ship is not in orbit</source>
        <translation>Das Schiff ist nicht im Orbit</translation>
    </message>
    <message>
        <source>the planet is its own side&apos;s</source>
        <translation>Der Planet gehört der eigenen Seite</translation>
    </message>
    <message>
        <source>the planet offers no maintenance</source>
        <translation>Der Planet bietet keine Wartung</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>Das Passwort ist falsch</translation>
    </message>
    <message>
        <source>there is too little cash</source>
        <translation>Das Geld reicht nicht</translation>
    </message>
    <message>
        <source>no self-destruct is running</source>
        <translation>Es läuft keine Selbstzerstörung</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>The target&apos;s impulse</source>
        <translation>Impuls des Ziels</translation>
    </message>
    <message>
        <source>Locks below</source>
        <translation>Erfasst unter</translation>
    </message>
    <message>
        <source>Torpedo, from rest</source>
        <translation>Torpedo, aus dem Stand</translation>
    </message>
    <message>
        <source>Torpedo, from impulse %1</source>
        <translation>Torpedo, bei Impuls %1</translation>
    </message>
    <message>
        <source>A torpedo locks below %1 with both ships at rest, below %2 with both at impulse 99, and never in hyperspace. A missile locks below %3 at any speed.</source>
        <translation>Ein Torpedo erfasst sein Ziel unter %1, wenn beide Schiffe stehen, unter %2, wenn beide mit Impuls 99 fliegen, und nie im Hyperraum. Eine Rakete erfasst es bei jedem Tempo unter %3.</translation>
    </message>
    <message>
        <source>Chance to get past</source>
        <translation>Chance durchzukommen</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus Distanz %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: hits on tick %2, and each decoy gets %n chance(s).</source>
        <translation>
            <numerusform>%1: trifft bei Tick %2, und jeder Köder hat %n Chance.</numerusform>
            <numerusform>%1: trifft bei Tick %2, und jeder Köder hat %n Chancen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: is lost on tick %2.</source>
        <translation>%1: geht bei Tick %2 verloren.</translation>
    </message>
    <message>
        <source>Against a ship at rest. Decoys get no chance on the tick of impact, so a close shot cannot be decoyed.</source>
        <translation>Gegen ein stehendes Schiff. Im Tick des Einschlags haben Köder keine Chance, ein Schuss aus der Nähe lässt sich also nicht ablenken.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Charge at launch</source>
        <translation>Ladung beim Start</translation>
    </message>
    <message>
        <source>Launched from %1. A missile loses 500 of its charge a tick, and a heavier one is slower. The heaviest costs %2 flux.</source>
        <translation>Gestartet aus Distanz %1. Eine Rakete verliert je Tick 500 Ladung, und eine schwerere ist langsamer. Die schwerste kostet %2 Flux.</translation>
    </message>
    <message>
        <source>Launched from %1. A missile keeps its whole charge. The heaviest costs %2 flux.</source>
        <translation>Gestartet aus Distanz %1. Eine Rakete behält ihre ganze Ladung. Die schwerste kostet %2 Flux.</translation>
    </message>
    <message>
        <source>Distance from the mine</source>
        <translation>Entfernung von der Mine</translation>
    </message>
    <message>
        <source>A mine goes off when its fuse ends, and strikes every ship within 10,000: friend or foe, cloaked or in hyperspace.</source>
        <translation>Eine Mine explodiert, wenn ihr Zünder abläuft, und trifft jedes Schiff im Umkreis von 10.000: ob Freund oder Feind, getarnt oder im Hyperraum.</translation>
    </message>
    <message>
        <source>Phaser price</source>
        <translation>Phaserpreis</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Charge a tick</source>
        <translation>Ladung je Tick</translation>
    </message>
    <message>
        <source>Shield price</source>
        <translation>Schildpreis</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Share of a hit drained</source>
        <translation>Abzug je Treffer, anteilig</translation>
    </message>
    <message>
        <source>A refit costs the new mark&apos;s price less two thirds of the old one&apos;s, and at least 1,000.</source>
        <translation>Ein Umbau kostet den Preis der neuen Stufe minus zwei Drittel des Preises der alten, mindestens aber 1.000.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>Grundpreis</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Loadout bit</source>
        <translation>Ausrüstungsbit</translation>
    </message>
    <message>
        <source>Price at DAMF 100</source>
        <translation>Preis bei DAMF 100</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Phaser on bearing b, with spread f. In hyperspace, the hyper-phaser</source>
        <translation>Phaser auf Peilung b mit Streuung f. Im Hyperraum der Hyperphaser</translation>
    </message>
    <message>
        <source>Torpedo at contact x</source>
        <translation>Torpedo auf Kontakt x</translation>
    </message>
    <message>
        <source>Missile of charge C, which ge-next lets you leave out</source>
        <translation>Rakete mit Ladung C, die in ge-next entfallen darf</translation>
    </message>
    <message>
        <source>Mine with a fuse of n ticks</source>
        <translation>Mine, die nach n Ticks zündet</translation>
    </message>
    <message>
        <source>Decoy, jammer, zipper</source>
        <translation>Köder, Störsender, Zipper</translation>
    </message>
    <message>
        <source>Set and clear the lock</source>
        <translation>Erfassung setzen und lösen</translation>
    </message>
    <message>
        <source>Scans, which report in the log</source>
        <translation>Scans, deren Ergebnis im Protokoll steht</translation>
    </message>
    <message>
        <source>Impulse and warp</source>
        <translation>Impuls und Warp</translation>
    </message>
    <message>
        <source>Turn by, and turn to</source>
        <translation>Drehen um und drehen auf</translation>
    </message>
    <message>
        <source>Stop, in ge-next</source>
        <translation>Stopp, in ge-next</translation>
    </message>
    <message>
        <source>Orbit planet n of the sector</source>
        <translation>In den Orbit von Planet n des Sektors gehen</translation>
    </message>
    <message>
        <source>Assault with troops or fighters. ge-next takes ALL for n</source>
        <translation>Mit Soldaten oder Jägern stürmen. ge-next erlaubt ALL für n</translation>
    </message>
    <message>
        <source>Maintenance, with the planet&apos;s password p if it has one</source>
        <translation>Wartung, mit dem Passwort p des Planeten, falls er eines hat</translation>
    </message>
    <message>
        <source>Self-destruct, and abort it</source>
        <translation>Selbstzerstörung starten und abbrechen</translation>
    </message>
    <message>
        <source>Load a flux pod</source>
        <translation>Eine Fluxkapsel laden</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Das Spiel verlassen</translation>
    </message>
    <message>
        <source>A bearing runs from −180 to 180. A contact is its letter, or @ for the locked ship.</source>
        <translation>Eine Peilung reicht von −180 bis 180. Ein Kontakt ist sein Buchstabe oder @ für das erfasste Schiff.</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Verwundbarkeit</translation>
    </message>
    <message>
        <source>× %1: 100 ÷ DAMF, and × 0.625 with armor plating</source>
        <translation>× %1: 100 ÷ DAMF, mit Panzerplatten × 0,625</translation>
    </message>
    <message>
        <source>Through the shield</source>
        <translation>Durch den Schild</translation>
    </message>
    <message>
        <source>On the hull</source>
        <translation>Auf die Hülle</translation>
    </message>
    <message>
        <source>× %1, with U = %2</source>
        <translation>× %1, mit U = %2</translation>
    </message>
    <message>
        <source>× %1, with U from 0 to 1</source>
        <translation>× %1, mit U von 0 bis 1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>× (1 − %1 ÷ %2) to the power %3</source>
        <translation>× (1 − %1 ÷ %2) hoch %3</translation>
    </message>
    <message>
        <source>÷ (mark %1 + a roll of %2)</source>
        <translation>÷ (Stufe %1 + Wurf von %2)</translation>
    </message>
    <message>
        <source>÷ (mark %1 + a roll from 0 to 4)</source>
        <translation>÷ (Stufe %1 + Wurf von 0 bis 4)</translation>
    </message>
    <message>
        <source>Spread and charge</source>
        <translation>Streuung und Ladung</translation>
    </message>
    <message>
        <source>× (1 − %1 ÷ 11)² × %2 %</source>
        <translation>× (1 − %1 ÷ 11)² × %2&#xa0;%</translation>
    </message>
    <message>
        <source>(%1 + 1) ÷ %2</source>
        <translation>(%1 + 1) ÷ %2</translation>
    </message>
    <message>
        <source>rounded down, × %1</source>
        <translation>abgerundet, × %1</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Into hyperspace</source>
        <translation>In den Hyperraum</translation>
    </message>
    <message>
        <source>× ½</source>
        <translation>× ½</translation>
    </message>
    <message>
        <source>takes mark %1 or more</source>
        <translation>braucht mindestens Stufe %1</translation>
    </message>
    <message>
        <source>The target&apos;s hold</source>
        <translation>Laderaum des Ziels</translation>
    </message>
    <message>
        <source>÷ (1 + %1 tons ÷ 15,000), rounded down</source>
        <translation>÷ (1 + %1 Tonnen ÷ 15.000), abgerundet</translation>
    </message>
    <message>
        <source>Too faint</source>
        <translation>Zu schwach</translation>
    </message>
    <message>
        <source>less than 1 makes contact only</source>
        <translation>unter 1 gibt es nur einen Kontakt</translation>
    </message>
    <message>
        <source>Charge on arrival</source>
        <translation>Ladung bei Ankunft</translation>
    </message>
    <message>
        <source>× %1 ÷ %2</source>
        <translation>× %1 ÷ %2</translation>
    </message>
    <message>
        <source>The exploding ship</source>
        <translation>Das explodierende Schiff</translation>
    </message>
    <message>
        <source>Off the shield</source>
        <translation>Abzug vom Schild</translation>
    </message>
    <message>
        <source>a hit of %1 × (80 − 4 × mark %2) %, rounded down</source>
        <translation>Treffer von %1 × (80 − 4 × Stufe %2) %, abgerundet</translation>
    </message>
    <message>
        <source>Target&apos;s speed</source>
        <translation>Tempo des Ziels</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Any system</source>
        <translation>Jedes System</translation>
    </message>
    <message>
        <source>Hull damage a tick</source>
        <translation>Hüllenschaden je Takt</translation>
    </message>
    <message>
        <source>For 100,000</source>
        <translation>Pro 100.000</translation>
    </message>
    <message>
        <source>Of the phaser, or of one torpedo or missile.</source>
        <translation>Des Phasers, oder eines Torpedos oder einer Rakete.</translation>
    </message>
    <message>
        <source>Hyper-phaser, mark %1</source>
        <translation>Hyperphaser, Stufe %1</translation>
    </message>
    <message>
        <source>At a range of %1 and full charge; a placed mine at its own distance. A hyper-phaser needs both ships in hyperspace, where there are no shields.</source>
        <translation>Auf Distanz %1 und mit voller Ladung; eine gelegte Mine in ihrer eigenen Entfernung. Für einen Hyperphaser müssen beide Schiffe im Hyperraum sein, wo es keine Schilde gibt.</translation>
    </message>
    <message>
        <source>Greyed lines have no ammunition, or cannot happen.</source>
        <translation>Graue Zeilen haben keine Munition oder können nicht eintreten.</translation>
    </message>
    <message>
        <source>Seconds fought</source>
        <translation>Gekämpfte Sekunden</translation>
    </message>
    <message>
        <source>The game does not limit typing speed. A captain gives a command about once in each reaction time, drawn each time from two seconds or half of it either way, so shields stay down about that long after a shot. Scans take no time, and the aim is exact unless given an error.</source>
        <translation>Das Spiel begrenzt das Tipptempo nicht. Ein Kapitän gibt etwa einen Befehl je Reaktionszeit, jedes Mal um bis zu zwei Sekunden oder ihre Hälfte gestreut; etwa so lange bleiben die Schilde nach einem Schuss unten. Scans kosten keine Zeit, und gezielt wird genau, sofern kein Fehler angegeben ist.</translation>
    </message>
    <message>
        <source>A Cybertron makes its first decision within 8 s, and gives its mines 10 ticks. Some player is taken to be in the game.</source>
        <translation>Ein Cybertron entscheidet erstmals binnen 8 s und gibt seinen Minen 10 Ticks. Es wird angenommen, dass ein Spieler im Spiel ist.</translation>
    </message>
    <message>
        <source>A Cybertron makes its first decision within 8 s. Unless its combat timer is running, it then decides only about every 40 s.</source>
        <translation>Ein Cybertron entscheidet erstmals binnen 8 s. Läuft sein Kampftimer nicht, entscheidet er danach nur etwa alle 40 s.</translation>
    </message>
    <message>
        <source>Droids keep their course until they are attacked, and nobody starts out disliked by them. Their rules are from another revision of ge-next than the rest.</source>
        <translation>Droiden halten ihren Kurs, bis sie angegriffen werden, und zu Beginn hegen sie gegen niemanden Groll. Ihre Regeln stammen aus einer anderen Fassung von ge-next als der Rest.</translation>
    </message>
    <message>
        <source>A droid starts at the speed that you give it. In the game it is most often under way, at up to its rated warp.</source>
        <translation>Ein Droide beginnt mit dem Tempo, das du ihm gibst. Im Spiel ist er meist unterwegs, höchstens mit seinem Nennwarp.</translation>
    </message>
    <message>
        <source>If the phaser is ready, would reach the hull or wear the shield down, and would hit no friend, fire it. Against a player, prefer the moment after their shot.</source>
        <translation>Ist der Phaser bereit, erreicht den Rumpf oder zermürbt den Schild und trifft keinen Freund, feuern. Gegen einen Spieler am liebsten gleich nach dessen Schuss.</translation>
    </message>
    <message>
        <source>Pick the course that leads best away from all enemies, and keep to it at the rated warp.</source>
        <translation>Den Kurs wählen, der am besten von allen Gegnern wegführt, und ihn mit Nennwarp halten.</translation>
    </message>
    <message>
        <source>phaser mark %1</source>
        <translation>Phaser Mark %1</translation>
    </message>
    <message>
        <source>shield mark %1</source>
        <translation>Schild Mark %1</translation>
    </message>
    <message>
        <source>buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>About the time from one command to the next, and so how long the shields stay down after a shot. 0 is a macro.</source>
        <translation>Etwa die Zeit von einem Befehl zum nächsten, also wie lange die Schilde nach einem Schuss unten bleiben. 0 ist ein Makro.</translation>
    </message>
    <message>
        <source>Shipyard</source>
        <translation>Werft</translation>
    </message>
    <message>
        <source>Every Cybertron and Droid</source>
        <translation>Alle Cybertrons und Droiden</translation>
    </message>
    <message>
        <source>It decides every 3 to 8 s while its combat timer runs, and is always keen.</source>
        <translation>Solange sein Kampftimer läuft, entscheidet er alle 3 bis 8 s, und er ist immer angriffslustig.</translation>
    </message>
    <message>
        <source>It decides every 7 to 12 s while its combat timer runs, and is keen one time in three, or always against over 30 kills.</source>
        <translation>Solange sein Kampftimer läuft, entscheidet er alle 7 bis 12 s. Er ist jedes dritte Mal angriffslustig, gegen mehr als 30 Abschüsse immer.</translation>
    </message>
    <message>
        <source>Until it has fired or been hit, it decides only every 31 to 56 s, whoever is in range.</source>
        <translation>Bis er gefeuert hat oder getroffen wurde, entscheidet er nur alle 31 bis 56 s, wer auch in Reichweite ist.</translation>
    </message>
    <message>
        <source>Jammed, it holds fire and runs straight on for minutes. Above 75 damage it flees one time in ten. Either way it may lay a mine.</source>
        <translation>Gestört stellt er das Feuer ein und flieht minutenlang geradeaus. Über 75 Schaden flieht er jedes zehnte Mal. In beiden Fällen kann er eine Mine legen.</translation>
    </message>
    <message>
        <source>It never fires.</source>
        <translation>Er feuert nie.</translation>
    </message>
    <message>
        <source>It hunts its attacker at any range, with its beam and torpedoes, and lays mines when close.</source>
        <translation>Er jagt seinen Angreifer auf jede Distanz, mit Strahl und Torpedos, und legt aus der Nähe Minen.</translation>
    </message>
    <message>
        <source>It also turns on a player who has done its faction more than 50 damage.</source>
        <translation>Er wendet sich auch gegen einen Spieler, der seiner Fraktion mehr als 50 Schaden zugefügt hat.</translation>
    </message>
    <message>
        <source>It keeps its course until it is attacked. Then it calls for help and turns away, at warp once it is badly hurt.</source>
        <translation>Er hält seinen Kurs, bis er angegriffen wird. Dann ruft er um Hilfe und dreht ab, schwer beschädigt mit Warp.</translation>
    </message>
    <message>
        <source>It fires only at its attacker, within 30,000, and never a missile.</source>
        <translation>Er feuert nur auf seinen Angreifer, bis 30.000, und nie eine Rakete.</translation>
    </message>
    <message>
        <source>Once hit, it fires dead ahead every 7 to 12 s while its combat timer runs, and may swerve away once.</source>
        <translation>Einmal getroffen, feuert er alle 7 bis 12 s geradeaus, solange sein Kampftimer läuft, und kann einmal ausscheren.</translation>
    </message>
    <message>
        <source>%1 calls for help against %2</source>
        <translation>%1 ruft um Hilfe gegen %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>At full charge, against a ship like this one with its shields down.</source>
        <translation>Voll geladen, gegen ein Schiff wie dieses mit gesenkten Schilden.</translation>
    </message>
    <message>
        <source>The ship, its marks after the trade-in, and its stores at base prices.</source>
        <translation>Das Schiff, seine Marks nach Inzahlungnahme und seine Vorräte zu Grundpreisen.</translation>
    </message>
    <message>
        <source>Phaser at %1</source>
        <translation>Phaser auf %1</translation>
    </message>
    <message>
        <source>Seconds to a full charge</source>
        <translation>Sekunden bis zur vollen Ladung</translation>
    </message>
    <message>
        <source>Regained in a tick</source>
        <translation>Erholung je Tick</translation>
    </message>
    <message>
        <source>Drained by a hit of 100</source>
        <translation>Verlust durch einen Treffer von 100</translation>
    </message>
    <message>
        <source>Hull lost to a torpedo</source>
        <translation>Rumpfverlust durch einen Torpedo</translation>
    </message>
    <message>
        <source>On average, with the shields up.</source>
        <translation>Im Mittel, mit gehobenen Schilden.</translation>
    </message>
    <message>
        <source>Phaser against range</source>
        <translation>Phaser nach Distanz</translation>
    </message>
    <message>
        <source>Cargo tons</source>
        <translation>Fracht in Tonnen</translation>
    </message>
    <message>
        <source>Credits spent</source>
        <translation>Ausgegebene Credits</translation>
    </message>
    <message>
        <source>It has this already, or its class cannot fit it here.</source>
        <translation>Es hat dies schon, oder seine Klasse kann es hier nicht einbauen.</translation>
    </message>
    <message>
        <source>Top Marks</source>
        <translation>Beste Marks</translation>
    </message>
    <message>
        <source>Fit the best phaser and shield that the class takes</source>
        <translation>Den besten Phaser und Schild einbauen, die die Klasse aufnimmt</translation>
    </message>
    <message>
        <source>As New</source>
        <translation>Wie neu</translation>
    </message>
    <message>
        <source>Go back to the outfit of a new ship</source>
        <translation>Zur Ausstattung eines neuen Schiffs zurückkehren</translation>
    </message>
</context>
<context>
    <name>empire arena mode</name>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
</context>
<context>
    <name>empire short</name>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Night ambush at the treeline</source>
        <translation>Nächtlicher Hinterhalt am Waldrand</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Nachtwache</translation>
    </message>
    <message>
        <source>Orion</source>
        <translation>Orion</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <translation>Thunderbolt</translation>
    </message>
    <message>
        <source>Shadow Hawk</source>
        <translation>Shadow Hawk</translation>
    </message>
    <message>
        <source>Jenner</source>
        <translation>Jenner</translation>
    </message>
    <message>
        <source>Hunchback</source>
        <translation>Hunchback</translation>
    </message>
    <message>
        <source>Centurion</source>
        <translation>Centurion</translation>
    </message>
    <message>
        <source>Panther</source>
        <translation>Panther</translation>
    </message>
    <message>
        <source>Commando</source>
        <translation>Commando</translation>
    </message>
    <message>
        <source>Double blind: Bloodhound against stealth</source>
        <translation>Doppelblind: Bloodhound gegen Tarnung</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Geister</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Catapult</translation>
    </message>
    <message>
        <source>Griffin</source>
        <translation>Griffin</translation>
    </message>
    <message>
        <source>TAG for the carriers, in fog</source>
        <translation>TAG für die Werfer, im Nebel</translation>
    </message>
    <message>
        <source>Armor company</source>
        <translation>Panzerkompanie</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Plünderer</translation>
    </message>
    <message>
        <source>Locust</source>
        <translation>Locust</translation>
    </message>
    <message>
        <source>Awesome</source>
        <translation>Awesome</translation>
    </message>
    <message>
        <source>Spotter and fire support</source>
        <translation>Beobachter und Feuerunterstützung</translation>
    </message>
    <message>
        <source>Fire lance</source>
        <translation>Feuerlanze</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>Through the dome</source>
        <translation>Durch die Kuppel</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Außenposten</translation>
    </message>
    <message>
        <source>A race against the shipyard</source>
        <translation>Wettlauf mit der Werft</translation>
    </message>
    <message>
        <source>Strike fleet</source>
        <translation>Angriffsflotte</translation>
    </message>
    <message>
        <source>Mining world</source>
        <translation>Minenwelt</translation>
    </message>
    <message>
        <source>Ambush at the ridge</source>
        <translation>Hinterhalt am Bergkamm</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Banditen</translation>
    </message>
    <message>
        <source>Bandit chief</source>
        <translation>Banditenchef</translation>
    </message>
    <message>
        <source>Taking droids alive</source>
        <translation>Droiden unversehrt erbeuten</translation>
    </message>
    <message>
        <source>Salvagers</source>
        <translation>Bergungstrupp</translation>
    </message>
    <message>
        <source>Depot guard</source>
        <translation>Depotwache</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Deine Figur</translation>
    </message>
    <message>
        <source>Ion gunner</source>
        <translation>Ionenschütze</translation>
    </message>
    <message>
        <source>The rancor closes in</source>
        <translation>Der Rancor rückt näher</translation>
    </message>
    <message>
        <source>Covering fire</source>
        <translation>Feuerschutz</translation>
    </message>
    <message>
        <source>The den</source>
        <translation>Die Höhle</translation>
    </message>
    <message>
        <source>Ambush from cloak</source>
        <translation>Getarnter Hinterhalt</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Kaperer</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Konvoi</translation>
    </message>
    <message>
        <source>Nightjar</source>
        <translation>Nightjar</translation>
    </message>
    <message>
        <source>Warden</source>
        <translation>Warden</translation>
    </message>
    <message>
        <source>A Destroyer meets a Cybertron</source>
        <translation>Ein Destroyer trifft auf einen Cybertron</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Cybertrons</source>
        <translation>Cybertrons</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Kestrel</translation>
    </message>
    <message>
        <source>A freighter runs behind its mines</source>
        <translation>Ein Frachter flieht hinter seinen Minen</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirat</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Shrike</source>
        <translation>Shrike</translation>
    </message>
    <message>
        <source>Old Ingot</source>
        <translation>Old Ingot</translation>
    </message>
    <message>
        <source>A landing under the ion cannon</source>
        <translation>Landung unter der Ionenkanone</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Invasoren</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Kolonie</translation>
    </message>
    <message>
        <source>Longboat</source>
        <translation>Longboat</translation>
    </message>
    <message>
        <source>New Tarsus</source>
        <translation>New Tarsus</translation>
    </message>
    <message>
        <source>An arena match for kills</source>
        <translation>Ein Arenamatch um Abschüsse</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Wasp</source>
        <translation>Wasp</translation>
    </message>
    <message>
        <source>Zygor</source>
        <translation>Zygor</translation>
    </message>
    <message>
        <source>Through a minefield, by timed commands</source>
        <translation>Mit Zeitbefehlen durchs Minenfeld</translation>
    </message>
    <message>
        <source>Sweeper</source>
        <translation>Räumer</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>Vorposten</translation>
    </message>
    <message>
        <source>Harrier</source>
        <translation>Harrier</translation>
    </message>
    <message>
        <source>Lurker</source>
        <translation>Lurker</translation>
    </message>
    <message>
        <source>Two allies crash a fleet</source>
        <translation>Zwei Verbündete crashen eine Flotte</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Fleeter</source>
        <translation>Fleeter</translation>
    </message>
    <message>
        <source>Missiles first, then Deathstars</source>
        <translation>Erst Raketen, dann Todessterne</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Raid on a turtle</source>
        <translation>Raid auf einen Bunkerer</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Bunkerer</translation>
    </message>
    <message>
        <source>An assault on a mining colony</source>
        <translation>Sturm auf eine Bergbaukolonie</translation>
    </message>
    <message>
        <source>Beachhead</source>
        <translation>Brückenkopf</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Tiefe Mine</translation>
    </message>
    <message>
        <source>Three bases and the Borg</source>
        <translation>Drei Basen und die Borg</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>Old Colony</source>
        <translation>Alte Kolonie</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Centaurs against a UEA raid</source>
        <translation>Centaurs gegen einen UEA-Überfall</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>Herde</translation>
    </message>
    <message>
        <source>Fort Resolve</source>
        <translation>Fort Resolve</translation>
    </message>
    <message>
        <source>Squad leader</source>
        <translation>Truppführer</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Scharfschütze</translation>
    </message>
    <message>
        <source>An evening&apos;s raiding</source>
        <translation>Ein Abend auf Raubzug</translation>
    </message>
    <message>
        <source>Orchard [4:210:11]</source>
        <translation>Orchard [4:210:11]</translation>
    </message>
</context>
<context>
    <name>explorer</name>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>none, since the span ends before it begins; raise the second range</source>
        <translation>keines, da die Spanne endet, bevor sie beginnt; erhöhe die zweite Distanz</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>none of the listed weapons does any harm there</source>
        <translation>keine der gelisteten Waffen richtet dort Schaden an</translation>
    </message>
    <message>
        <source>%1 alone, for %2 a round</source>
        <translation>%1 allein, mit %2 je Runde</translation>
    </message>
    <message>
        <source>%1, with %2 as secondary, for %3 a round</source>
        <translation>%1, dazu %2 als Zweitwaffe, mit %3 je Runde</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Je Runde</translation>
    </message>
    <message>
        <source>For cost</source>
        <translation>Pro Preis</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>The range at which it does most</source>
        <translation>Die Distanz, auf die sie am meisten leistet</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Best pair for ranges %1 to %2: %3.</source>
        <translation>Bestes Paar für die Distanzen %1 bis %2: %3.</translation>
    </message>
    <message>
        <source>%1, a stand-in</source>
        <translation>%1, ein Platzhalter</translation>
    </message>
    <message>
        <source>The other side is empty, so this is against a stand-in: %1.</source>
        <translation>Die andere Seite ist leer, daher gilt dies gegen einen Platzhalter: %1.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>What if %1 had: %2.</source>
        <translation>Wenn %1 dies hätte: %2.</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>%1 against %2 and %3</source>
        <translation>%1 nach %2 und %3</translation>
    </message>
    <message>
        <source>Each cell has the figure and the colour of the weapon that is best there.</source>
        <translation>Jede Zelle hat den Wert und die Farbe der Waffe, die dort die beste ist.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Best of those drawn</source>
        <translation>Beste der gezeichneten</translation>
    </message>
    <message numerus="yes">
        <source>Best of the %n listed</source>
        <translation>
            <numerusform>Die einzige gelistete</numerusform>
            <numerusform>Beste der %n gelisteten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Heat map: %1</source>
        <translation>Heatmap: %1</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Entlang</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Verwendbar</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>From range</source>
        <translation>Ab Distanz</translation>
    </message>
    <message>
        <source>To range</source>
        <translation>Bis Distanz</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Schaden je Runde</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>%1 levels of nesting</source>
        <translation>%1 Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>%1 values in a file</source>
        <translation>%1 Werten pro Datei</translation>
    </message>
    <message>
        <source>%1 items in one list or object</source>
        <translation>%1 Elementen pro Liste oder Objekt</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file in it.</source>
        <translation>%1 ist ein Ordner. Gib eine Datei darin an.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check the name and its permissions.</source>
        <translation>%1 lässt sich nicht lesen: %2. Prüfe den Namen und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Check that it is the right file.</source>
        <translation>%1 ist größer als die erlaubten %2 MB. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Any earlier file is unchanged. Choose another folder, or free some space.</source>
        <translation>%1 ließ sich nicht schreiben: %2. Eine schon vorhandene Datei ist unverändert. Wähle einen anderen Ordner oder schaffe Platz.</translation>
    </message>
    <message>
        <source>%1: line %2: this is past the limit of %3. Check that it is the right file.</source>
        <translation>%1: Zeile %2: Die Grenze von %3 ist überschritten. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that it is the right file.</source>
        <translation>%1 ist leer. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1: line %2, column %3: this is not valid JSON (%4). Look for a missing comma, bracket or quotation mark just before.</source>
        <translation>%1: Zeile %2, Spalte %3: kein gültiges JSON (%4). Sieh nach, ob kurz davor ein Komma, eine Klammer oder ein Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>The share code</source>
        <translation>Der Plancode</translation>
    </message>
    <message>
        <source>This plan is larger than the limit of %1 MB for a share code. Send its file instead.</source>
        <translation>Dieser Plan ist größer als die für einen Plancode erlaubten %1 MB. Verschicke stattdessen die Datei.</translation>
    </message>
    <message>
        <source>%1 holds a share code from a newer Muster. Update Muster to open it.</source>
        <translation>%1 enthält einen Plancode aus einer neueren Muster-Version. Aktualisiere Muster, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>%1: this share code is damaged, or unpacks to more than the limit of %2 MB. Ask for the plan&apos;s file instead.</source>
        <translation>%1: Dieser Plancode ist beschädigt oder entpackt größer als die erlaubten %2 MB. Lass dir stattdessen die Plandatei schicken.</translation>
    </message>
    <message>
        <source>%1: this share code is cut short or damaged. Copy all of it again.</source>
        <translation>%1: Dieser Plancode ist unvollständig oder beschädigt. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>This code was made by a Muster with other built-in figures or settings, so the odds may differ from the sender&apos;s. The plan&apos;s file would carry them all.</source>
        <translation>Dieser Code stammt aus einer Muster-Version mit anderen mitgelieferten Werten oder Einstellungen; die Chancen können daher von denen des Absenders abweichen. Die Plandatei enthielte alles.</translation>
    </message>
    <message>
        <source>Line %1: this XML has a document type, or is past the limit of %2 levels or %3 elements. Check that it is the right file.</source>
        <translation>Zeile %1: Dieses XML hat einen Dokumenttyp oder mehr als die erlaubten %2 Ebenen oder %3 Elemente. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Line %1, column %2: this is not valid XML (%3). Save the file again, whole.</source>
        <translation>Zeile %1, Spalte %2: kein gültiges XML (%3). Speichere die Datei noch einmal vollständig.</translation>
    </message>
    <message>
        <source>A plan that was open could not be brought back. It is kept in %1.
%2</source>
        <translation>Ein geöffneter Plan ließ sich nicht wiederherstellen. Er liegt in %1.
%2</translation>
    </message>
    <message>
        <source>Your open plans would not outlast a crash. %1</source>
        <translation>Deine offenen Pläne würden einen Absturz nicht überstehen. %1</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>Die Datei wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>Line %1 is the first with bytes that are not UTF-8. Those were read as %2. If a name looks wrong, save the file as UTF-8.</source>
        <translation>Zeile %1 ist die erste mit Bytes, die kein UTF-8 sind. Sie wurden als %2 gelesen. Sieht ein Name falsch aus, speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>This plan is larger than the limit of %1 MB, and could not be opened again. Remove entries that it does not use.</source>
        <translation>Dieser Plan überschreitet die Grenze von %1 MB und ließe sich nicht wieder öffnen. Entferne Einträge, die er nicht verwendet.</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>There is nothing to export. Add some forces to the plan first.</source>
        <translation>Es gibt nichts zu exportieren. Füge dem Plan zuerst Einheiten hinzu.</translation>
    </message>
</context>
<context>
    <name>fleet</name>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); nine in ten of them stay within the bands.</source>
        <translation>
            <numerusform>Die Linien zeigen %n Kampf.</numerusform>
            <numerusform>Die Linien sind Mittelwerte aus %n Kämpfen; neun von zehn bleiben innerhalb der Bänder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); the bands hold them all.</source>
        <translation>
            <numerusform>Die Linien zeigen %n Kampf.</numerusform>
            <numerusform>Die Linien sind Mittelwerte aus %n Kämpfen; die Bänder umfassen alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Nach Runde</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Cost of the units left</source>
        <translation>Kosten der übrigen Einheiten</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Units left</source>
        <translation>Übrige Einheiten</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Share left</source>
        <translation>Übriger Anteil</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>The attackers keep %1 of their worth.</source>
        <translation>Die Angreifer behalten %1 ihres Werts.</translation>
    </message>
    <message>
        <source>The defenders keep %1 of their worth.</source>
        <translation>Die Verteidiger behalten %1 ihres Werts.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Angreifer siegen</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Verteidiger siegen</translation>
    </message>
    <message>
        <source>Draw, with both sides left</source>
        <translation>Remis, beide Seiten überleben</translation>
    </message>
    <message>
        <source>Draw, with both sides destroyed</source>
        <translation>Remis, beide Seiten vernichtet</translation>
    </message>
    <message>
        <source>Share of shots</source>
        <translation>Schussanteil</translation>
    </message>
    <message>
        <source>The chance that a shot of round 1 goes at this row. Every shot hits something.</source>
        <translation>Die Chance, dass ein Schuss in Runde 1 dieser Zeile gilt. Jeder Schuss trifft etwas.</translation>
    </message>
    <message>
        <source>Damage a hit</source>
        <translation>Schaden je Treffer</translation>
    </message>
    <message>
        <source>The attack after research, before the shield takes any.</source>
        <translation>Der Angriffswert mit Forschung, bevor der Schild etwas abfängt.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Schaden je Runde</translation>
    </message>
    <message>
        <source>What one shooter can expect to send at this row in round 1.</source>
        <translation>Was ein Schütze in Runde 1 im Mittel auf diese Zeile abgibt.</translation>
    </message>
    <message>
        <source>Shots to break</source>
        <translation>Schüsse bis Schildbruch</translation>
    </message>
    <message>
        <source>The hits within one round that take a full shield to nothing.</source>
        <translation>So viele Treffer in einer Runde bringen einen vollen Schild auf null.</translation>
    </message>
    <message>
        <source>Shots to kill</source>
        <translation>Schüsse bis Abschuss</translation>
    </message>
    <message>
        <source>The mean number of hits within one round that destroy an undamaged unit.</source>
        <translation>Die mittlere Zahl der Treffer in einer Runde, die eine unbeschädigte Einheit zerstören.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Rapidfire</translation>
    </message>
    <message>
        <source>After a shot at this type, the shooter fires again in all but one of this many cases.</source>
        <translation>Nach einem Schuss auf diesen Typ feuert der Schütze erneut, außer in einem von so vielen Fällen.</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>prallt ab</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>zerstört</translation>
    </message>
    <message>
        <source>pierces</source>
        <translation>schlägt durch</translation>
    </message>
    <message>
        <source>is soaked</source>
        <translation>wird absorbiert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Target&apos;s shield</source>
        <translation>Schild des Ziels</translation>
    </message>
    <message>
        <source>Target&apos;s hull</source>
        <translation>Hülle des Ziels</translation>
    </message>
    <message>
        <source>On a full shield</source>
        <translation>Auf vollen Schild</translation>
    </message>
    <message>
        <source>%1 of it is too weak to count</source>
        <translation>%1 davon ist zu schwach, um zu zählen</translation>
    </message>
    <message>
        <source>what gets through to the hull</source>
        <translation>was zur Hülle durchdringt</translation>
    </message>
    <message>
        <source>%1 of it, in whole steps</source>
        <translation>%1 davon, in ganzen Schritten</translation>
    </message>
    <message>
        <source>soaked whole</source>
        <translation>ganz absorbiert</translation>
    </message>
    <message>
        <source>Exact, for undamaged units in round 1. Shields are refilled every round.</source>
        <translation>Exakt, für unbeschädigte Einheiten in Runde 1. Schilde laden sich jede Runde wieder auf.</translation>
    </message>
    <message>
        <source>First hit</source>
        <translation>Erster Treffer</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegen %3</translation>
    </message>
    <message>
        <source>its %1 among all their units</source>
        <translation>diese %1 unter allen gegnerischen Einheiten</translation>
    </message>
    <message>
        <source>Shots a round</source>
        <translation>Schüsse je Runde</translation>
    </message>
    <message>
        <source>with rapid fire, at this mix</source>
        <translation>mit Rapidfire, bei dieser Mischung</translation>
    </message>
    <message>
        <source>all within one round</source>
        <translation>alle in einer Runde</translation>
    </message>
    <message>
        <source>attack × shots × share</source>
        <translation>Angriff × Schüsse × Anteil</translation>
    </message>
    <message>
        <source>the mean, with explosions below 70 % hull</source>
        <translation>Mittelwert, mit Explosionen unter 70&#xa0;% Hülle</translation>
    </message>
    <message>
        <source>Fires again</source>
        <translation>Feuert erneut</translation>
    </message>
    <message>
        <source>after a shot at this type</source>
        <translation>nach einem Schuss auf diesen Typ</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Treffer bis Abschuss</translation>
    </message>
    <message>
        <source>The units of this battle get into more different states than fit in memory. Merge fleets that have nearly the same research, or divide every count by ten.</source>
        <translation>Die Einheiten dieses Kampfes geraten in mehr verschiedene Zustände, als in den Speicher passen. Lege Flotten mit fast gleicher Forschung zusammen oder teile jede Anzahl durch zehn.</translation>
    </message>
    <message>
        <source>%1 is already a wreck</source>
        <translation>%1 ist schon ein Wrack</translation>
    </message>
    <message>
        <source>%1 has %2 hull left</source>
        <translation>%1 hat noch %2 Hülle</translation>
    </message>
    <message>
        <source>%1 explodes</source>
        <translation>%1 explodiert</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 wird zerstört</translation>
    </message>
    <message>
        <source>It bounces off %1</source>
        <translation>%1: Der Schuss prallt ab</translation>
    </message>
    <message>
        <source>The shield of %1 holds</source>
        <translation>%1: Der Schild hält</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Each stack&apos;s fire</source>
        <translation>Feuer je Verband</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Volleys that bounce</source>
        <translation>Abprallende Salven</translation>
    </message>
    <message>
        <source>Single shots</source>
        <translation>Einzelschüsse</translation>
    </message>
    <message>
        <source>Each side&apos;s totals</source>
        <translation>Summen je Seite</translation>
    </message>
    <message>
        <source>Losses before round 1</source>
        <translation>Verluste vor Runde 1</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Abschüsse</translation>
    </message>
    <message>
        <source>Round %1: %2 against %3</source>
        <translation>Runde %1: %2 gegen %3</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>bounce off %1</source>
        <translation>prallen ab: %1</translation>
    </message>
    <message>
        <source>All attackers</source>
        <translation>Alle Angreifer</translation>
    </message>
    <message>
        <source>All defenders</source>
        <translation>Alle Verteidiger</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2: %3</translation>
    </message>
    <message>
        <source>Their attack in all</source>
        <translation>Gesamtstärke</translation>
    </message>
    <message>
        <source>Soaked by shields</source>
        <translation>Von Schilden absorbiert</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Vergeudet</translation>
    </message>
    <message>
        <source>a unit killed this round still draws fire</source>
        <translation>eine in dieser Runde zerstörte Einheit wird weiter beschossen</translation>
    </message>
    <message>
        <source>Shield left</source>
        <translation>Rest-Schild</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Hull left</source>
        <translation>Rest-Hülle</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>below 70 % hull: a chance of %1</source>
        <translation>unter 70&#xa0;% Hülle: Chance von %1</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Kristall</translation>
    </message>
    <message>
        <source>Deuterium</source>
        <translation>Deuterium</translation>
    </message>
    <message>
        <source>Most on a planet</source>
        <translation>Max. je Planet</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>A resource</source>
        <translation>Ein Rohstoff</translation>
    </message>
    <message>
        <source>For the cost of a fleet, in the list and in advice. Loot and profit count every resource alike.</source>
        <translation>Für die Kosten einer Flotte, in der Liste und im Berater. Bei Beute und Gewinn zählen alle Rohstoffe gleich.</translation>
    </message>
    <message>
        <source>Worth of each resource</source>
        <translation>Wert je Rohstoff</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Add Fleet</source>
        <translation>Neue Flotte</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flotten</translation>
    </message>
    <message>
        <source>Next Wave</source>
        <translation>Nächste Welle</translation>
    </message>
    <message>
        <source>A planet can have at most %1. Lower the count.</source>
        <translation>Ein Planet kann höchstens %1 haben. Senke die Anzahl.</translation>
    </message>
    <message>
        <source>Only the first defender owns the planet, so these resources are not looted. Move them there.</source>
        <translation>Der Planet gehört nur dem ersten Verteidiger, diese Rohstoffe werden also nicht erbeutet. Trage sie dort ein.</translation>
    </message>
    <message>
        <source>attack %1, shield %2, hull %3</source>
        <translation>Angriff %1, Schild %2, Hülle %3</translation>
    </message>
    <message>
        <source>With research, its attack, shield or hull is above the limit of %1. Lower it.</source>
        <translation>Mit Forschung liegt Angriff, Schild oder Hülle über der Grenze von %1. Senke den Wert.</translation>
    </message>
    <message>
        <source>A side can have at most %1 units in %2 rows. Remove some.</source>
        <translation>Eine Seite darf höchstens %1 Einheiten in %2 Zeilen haben. Entferne einige.</translation>
    </message>
    <message>
        <source>The costs or holds of all units come to more than %1. Lower them.</source>
        <translation>Kosten oder Laderaum aller Einheiten ergeben mehr als %1. Senke sie.</translation>
    </message>
    <message>
        <source>Not in the attack: %1.</source>
        <translation>Nicht beim Angriff dabei: %1.</translation>
    </message>
    <message>
        <source>Not in the attack: %1. Add a ship that is.</source>
        <translation>Nicht beim Angriff dabei: %1. Füge ein Schiff hinzu, das mitfliegt.</translation>
    </message>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Worth destroyed for 1,000</source>
        <translation>Zerstörter Wert pro 1.000</translation>
    </message>
    <message>
        <source>After the research of the shooter&apos;s own fleet.</source>
        <translation>Mit der Forschung der Flotte des Schützen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Against the target.</source>
        <translation>Gegen das Ziel.</translation>
    </message>
    <message>
        <source>Count the debris</source>
        <translation>Trümmer mitzählen</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Trümmer</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Fleet slots</source>
        <translation>Flottenslots</translation>
    </message>
    <message>
        <source>How many missions you can fly at once.</source>
        <translation>Wie viele Einsätze du gleichzeitig fliegen kannst.</translation>
    </message>
    <message>
        <source>Targets are ranked as if you harvested every field, at no cost.</source>
        <translation>Die Ziele werden so geordnet, als bautest du jedes Trümmerfeld kostenlos ab.</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raubzug</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>%1 with all the debris</source>
        <translation>%1 mit allen Trümmern</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Bleibt liegen</translation>
    </message>
    <message>
        <source>of %1 on offer</source>
        <translation>von %1 möglichen</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Deine Verluste</translation>
    </message>
    <message>
        <source>theirs: %1</source>
        <translation>die des Gegners: %1</translation>
    </message>
    <message>
        <source>Flight, one way</source>
        <translation>Flugzeit, einfach</translation>
    </message>
    <message>
        <source>%1 profit an hour</source>
        <translation>%1 Gewinn je Stunde</translation>
    </message>
    <message>
        <source>Only defenders can deny a profit, so the attackers aim to win. Choose another side or objective.</source>
        <translation>Nur Verteidiger können einen Gewinn verwehren; die Angreifer zielen daher auf den Sieg. Wähle eine andere Seite oder ein anderes Kampfziel.</translation>
    </message>
</context>
<context>
    <name>forms</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Edit the type&apos;s figures</source>
        <translation>Werte des Typs bearbeiten</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Plan name</source>
        <translation>Planname</translation>
    </message>
    <message>
        <source>%1, rules of %2.</source>
        <translation>%1, Regelstand: %2.</translation>
    </message>
    <message>
        <source>≈ This is an estimate, not the game&apos;s figure.</source>
        <translation>≈ Das ist eine Schätzung, nicht der Wert aus dem Spiel.</translation>
    </message>
    <message>
        <source>Set for this row only. Clear it to follow the type again.</source>
        <translation>Gilt nur für diese Zeile. Leere das Feld, damit wieder der Wert des Typs gilt.</translation>
    </message>
    <message>
        <source>Until then the last sound list counts.</source>
        <translation>Bis dahin zählt die letzte gültige Liste.</translation>
    </message>
    <message>
        <source>%1 selected. An edit here changes each that has the field.</source>
        <translation>%1 ausgewählt. Eine Änderung hier gilt für alle, die das Feld haben.</translation>
    </message>
    <message>
        <source>Copy Cells</source>
        <translation>Zellen kopieren</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>What is typed fills every selected cell. Cells can be pasted from a spreadsheet.</source>
        <translation>Die Eingabe füllt alle markierten Zellen. Zellen lassen sich aus einer Tabelle einfügen.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There is no cell for %1, so nothing was pasted.</source>
        <translation>Für %1 gibt es keine Zelle; es wurde nichts eingefügt.</translation>
    </message>
</context>
<context>
    <name>gear</name>
    <message>
        <source>aim better by %1</source>
        <translation>zielt um %1 besser</translation>
    </message>
    <message>
        <source>aim worse by %1</source>
        <translation>zielt um %1 schlechter</translation>
    </message>
    <message>
        <source>indirect fire better by %1</source>
        <translation>indirektes Feuer um %1 besser</translation>
    </message>
    <message>
        <source>indirect fire worse by %1</source>
        <translation>indirektes Feuer um %1 schlechter</translation>
    </message>
    <message>
        <source>aim at long range better by %1</source>
        <translation>zielt auf lange Distanz um %1 besser</translation>
    </message>
    <message>
        <source>aim at long range worse by %1</source>
        <translation>zielt auf lange Distanz um %1 schlechter</translation>
    </message>
    <message>
        <source>easier to hit by %1</source>
        <translation>um %1 leichter zu treffen</translation>
    </message>
    <message>
        <source>harder to hit by %1</source>
        <translation>um %1 schwerer zu treffen</translation>
    </message>
    <message>
        <source>easier to hit directly by %1</source>
        <translation>direkt um %1 leichter zu treffen</translation>
    </message>
    <message>
        <source>harder to hit directly by %1</source>
        <translation>direkt um %1 schwerer zu treffen</translation>
    </message>
    <message>
        <source>easier to strike by %1</source>
        <translation>um %1 leichter zu schlagen</translation>
    </message>
    <message>
        <source>harder to strike by %1</source>
        <translation>um %1 schwerer zu schlagen</translation>
    </message>
    <message>
        <source>easier for missiles by %1</source>
        <translation>für Raketen um %1 leichter</translation>
    </message>
    <message>
        <source>harder for missiles by %1</source>
        <translation>für Raketen um %1 schwerer</translation>
    </message>
    <message>
        <source>acts earlier by %1</source>
        <translation>handelt um %1 früher</translation>
    </message>
    <message>
        <source>acts later by %1</source>
        <translation>handelt um %1 später</translation>
    </message>
    <message>
        <source>a single weapon ignores guard</source>
        <translation>eine einzelne Waffe ignoriert Schutz</translation>
    </message>
    <message>
        <source>safe from indirect fire</source>
        <translation>sicher vor indirektem Feuer</translation>
    </message>
    <message>
        <source>can strip a stealth charge</source>
        <translation>kann eine Tarnladung nehmen</translation>
    </message>
    <message>
        <source>sees at night as by day</source>
        <translation>sieht nachts wie am Tag</translation>
    </message>
    <message>
        <source>shares what it sees</source>
        <translation>teilt, was es sieht</translation>
    </message>
    <message>
        <source>zoom reaches %1</source>
        <translation>Zoom reicht %1</translation>
    </message>
    <message>
        <source>zoom changes a shot by %1 to %2</source>
        <translation>Zoom ändert einen Schuss um %1 bis %2</translation>
    </message>
    <message>
        <source>aim better by %1 for each %2 heat of the target</source>
        <translation>zielt je %2 Hitze des Ziels um %1 besser</translation>
    </message>
    <message>
        <source>signature %1, and %2 to %3 to be hit at range</source>
        <translation>Signatur %1, und %2 bis %3 auf Treffer aus der Distanz</translation>
    </message>
    <message>
        <source>while it stands still, visibility %1 and harder to hit by %2</source>
        <translation>im Stand Sichtbarkeit %1 und um %2 schwerer zu treffen</translation>
    </message>
    <message>
        <source>signature %1, and easier to hit by %2</source>
        <translation>Signatur %1, und um %2 leichter zu treffen</translation>
    </message>
    <message>
        <source>sight %1</source>
        <translation>Sicht %1</translation>
    </message>
    <message>
        <source>sight %1 m</source>
        <translation>Sicht %1 m</translation>
    </message>
    <message>
        <source>visibility %1</source>
        <translation>Sichtbarkeit %1</translation>
    </message>
    <message>
        <source>sensor range %1</source>
        <translation>Sensorreichweite %1</translation>
    </message>
    <message>
        <source>sensor range %1 m</source>
        <translation>Sensorreichweite %1 m</translation>
    </message>
    <message>
        <source>signature %1</source>
        <translation>Signatur %1</translation>
    </message>
    <message>
        <source>called shots %1</source>
        <translation>gezielte Schüsse %1</translation>
    </message>
    <message>
        <source>most evasion %1</source>
        <translation>höchstes Ausweichen %1</translation>
    </message>
    <message>
        <source>cooling %1</source>
        <translation>Kühlung %1</translation>
    </message>
    <message>
        <source>overheats at %1</source>
        <translation>überhitzt bei %1</translation>
    </message>
    <message>
        <source>shuts down at %1</source>
        <translation>schaltet ab bei %1</translation>
    </message>
    <message>
        <source>injuries endured %1</source>
        <translation>ertragene Verletzungen %1</translation>
    </message>
    <message>
        <source>instability taken %1</source>
        <translation>erlittene Instabilität %1</translation>
    </message>
    <message>
        <source>stability %1</source>
        <translation>Stabilität %1</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>Gehen %1</translation>
    </message>
    <message>
        <source>sprint %1</source>
        <translation>Sprint %1</translation>
    </message>
    <message>
        <source>factor on a jump %1</source>
        <translation>Faktor auf einen Sprung %1</translation>
    </message>
    <message>
        <source>morale %1, which plays no part here</source>
        <translation>Moral %1, die hier keine Rolle spielt</translation>
    </message>
    <message>
        <source>stealth charges %1</source>
        <translation>Tarnladungen %1</translation>
    </message>
    <message>
        <source>damage taken %1</source>
        <translation>erlittener Schaden %1</translation>
    </message>
    <message>
        <source>energy damage taken %1</source>
        <translation>erlittener Energieschaden %1</translation>
    </message>
    <message>
        <source>ballistic damage taken %1</source>
        <translation>erlittener ballistischer Schaden %1</translation>
    </message>
    <message>
        <source>missile damage taken %1</source>
        <translation>erlittener Raketenschaden %1</translation>
    </message>
    <message>
        <source>heat in each activation %1</source>
        <translation>Hitze je Aktivierung %1</translation>
    </message>
    <message>
        <source>own damage in a death from above %1</source>
        <translation>eigener Schaden beim Todessprung %1</translation>
    </message>
    <message>
        <source>ECM shield %1</source>
        <translation>ECM-Schirm %1</translation>
    </message>
    <message>
        <source>jamming %1</source>
        <translation>Störung %1</translation>
    </message>
    <message>
        <source>sees through ECM and stealth %1</source>
        <translation>durchdringt ECM und Tarnung %1</translation>
    </message>
    <message>
        <source>sensor checks %1</source>
        <translation>Sensorproben %1</translation>
    </message>
    <message>
        <source>shows on sensors %1</source>
        <translation>erscheint auf Sensoren %1</translation>
    </message>
    <message>
        <source>heat %1</source>
        <translation>Hitze %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>instability dealt %1</source>
        <translation>verursachte Instabilität %1</translation>
    </message>
    <message>
        <source>critical hits %1</source>
        <translation>kritische Treffer %1</translation>
    </message>
    <message>
        <source>share more damage after a jump %1</source>
        <translation>Anteil mehr Schaden nach einem Sprung %1</translation>
    </message>
    <message>
        <source>long range %1 m</source>
        <translation>lange Distanz %1 m</translation>
    </message>
    <message>
        <source>maximum range %1 m</source>
        <translation>größte Reichweite %1 m</translation>
    </message>
    <message>
        <source>clustering %1</source>
        <translation>Bündelung %1</translation>
    </message>
    <message>
        <source>evasion ignored %1</source>
        <translation>ignoriertes Ausweichen %1</translation>
    </message>
    <message>
        <source>recoil %1</source>
        <translation>Rückstoß %1</translation>
    </message>
    <message>
        <source>for a unit that it hits: %1</source>
        <translation>für eine getroffene Einheit: %1</translation>
    </message>
    <message>
        <source>for the lance: %1</source>
        <translation>für die Lanze: %1</translation>
    </message>
    <message>
        <source>for enemies within %2: %1</source>
        <translation>für Gegner im Umkreis von %2: %1</translation>
    </message>
    <message>
        <source>for allies within %2: %1</source>
        <translation>für Verbündete im Umkreis von %2: %1</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>As their Kind says</source>
        <translation>Laut Spalte „Art“</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>As the figures show</source>
        <translation>An den Zahlen erkennen</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Pass it over</source>
        <translation>Übergehen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Your catalogue → this plan</source>
        <translation>Dein Katalog → dieser Plan</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 takes no part in ground combat, and was passed over.</source>
        <translation>%1 nimmt nicht am Bodenkampf teil und wurde übergangen.</translation>
    </message>
    <message>
        <source>%1: %2 Set it by editing the entry.</source>
        <translation>%1: %2 Bearbeite den Eintrag, um den Wert zu setzen.</translation>
    </message>
    <message>
        <source>%1 has the weapon %2. Import the reply for that type with it.</source>
        <translation>%1 hat die Waffe %2. Importiere die Antwort für diesen Typ mit.</translation>
    </message>
    <message>
        <source>%1 has no type, and was passed over.</source>
        <translation>%1 hat keinen Typ und wurde übergangen.</translation>
    </message>
    <message>
        <source>%1 is dead or wrecked, and stays on the bench.</source>
        <translation>%1 ist tot oder zerstört und bleibt in Reserve.</translation>
    </message>
    <message>
        <source>%1 holds %2. The reply does not say in which slot, so check it.</source>
        <translation>%1 trägt %2. Die Antwort nennt den Slot nicht, prüfe ihn also.</translation>
    </message>
    <message>
        <source>Nothing in it was recognised. Give %1.</source>
        <translation>Darin wurde nichts erkannt. Importieren kannst du %1.</translation>
    </message>
    <message>
        <source>This reply describes no type and no unit. A list of types has only names: save the reply for each one.</source>
        <translation>Diese Antwort beschreibt weder einen Typ noch eine Einheit. Eine Typenliste enthält nur Namen: Speichere die Antwort für jeden Typ einzeln.</translation>
    </message>
    <message>
        <source>a saved reply of the game&apos;s API, as JSON or XML</source>
        <translation>eine gespeicherte Antwort der Spiel-API als JSON oder XML</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files. Import its folders one by one.</source>
        <translation>%1 enthält mehr als die erlaubten %2 Dateien. Importiere die Unterordner einzeln.</translation>
    </message>
    <message>
        <source>This folder has no files named %1.</source>
        <translation>Dieser Ordner enthält keine Dateien namens %1.</translation>
    </message>
    <message>
        <source>These files hold more than the limit of %1 MB. Import them in parts.</source>
        <translation>Diese Dateien umfassen mehr als die erlaubten %1 MB. Importiere sie in Teilen.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>%1, in place of its present rows</source>
        <translation>%1, anstelle der jetzigen Zeilen</translation>
    </message>
    <message>
        <source>Set to its default, %1</source>
        <translation>Auf die Vorgabe %1 gesetzt</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>Auf %1 gesetzt</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>Teilweise</translation>
    </message>
    <message>
        <source>%1 is confirmed</source>
        <translation>%1 ist bestätigt</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>File or entry</source>
        <translation>Datei oder Eintrag</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Wholly</source>
        <translation>Ganz</translation>
    </message>
    <message>
        <source>%1: %2 added, %3 changed, %4 the same, %5 skipped wholly or in part</source>
        <translation>%1: %2 neu, %3 geändert, %4 unverändert, %5 ganz oder teilweise übersprungen</translation>
    </message>
    <message>
        <source>The catalogue has an entry of this name that is of the kind “%1”. Rename one of them.</source>
        <translation>Der Katalog hat einen gleichnamigen Eintrag der Art „%1“. Benenne einen der beiden um.</translation>
    </message>
    <message>
        <source>a table with a header, such as Name and some figures, or Type and Count</source>
        <translation>eine Tabelle mit Kopfzeile, etwa „Name“ und einige Werte oder „Typ“ und „Anzahl“</translation>
    </message>
    <message>
        <source>%1; or %2</source>
        <translation>%1; oder %2</translation>
    </message>
    <message>
        <source>The game&apos;s server answered with the error %1, and sent no report. Ask for it again, or copy the report&apos;s text.</source>
        <translation>Der Spielserver hat mit dem Fehler %1 geantwortet und keinen Bericht geschickt. Fordere ihn erneut an oder kopiere den Text des Berichts.</translation>
    </message>
    <message>
        <source>line %1: this is not valid XML (%2). Save the file again from the game&apos;s server.</source>
        <translation>Zeile %1: kein gültiges XML (%2). Lade die Datei noch einmal vom Spielserver.</translation>
    </message>
    <message>
        <source>This is a report&apos;s API key. It holds no figures, and only the game&apos;s server can turn it into any. Copy the text of the report instead.</source>
        <translation>Das ist der API-Key eines Berichts. Er enthält keine Werte, und nur der Spielserver kann ihn auflösen. Kopiere stattdessen den Text des Berichts.</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>ID %1</translation>
    </message>
    <message>
        <source>a second count of %1</source>
        <translation>eine zweite Anzahl für %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that is never closed. Add the missing mark.</source>
        <translation>Zeile %1 öffnet ein Anführungszeichen, das nie geschlossen wird. Ergänze das fehlende.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 was taken for a caption or a total.</source>
        <translation>%1 wurde als Überschrift oder Summe gedeutet.</translation>
    </message>
    <message>
        <source>It has %1 cells, and the header has %2. Put quotation marks round any cell that holds the separator.</source>
        <translation>Sie hat %1 Zellen, die Kopfzeile aber %2. Setze jede Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>It has figures but no name. Add one, or remove the line.</source>
        <translation>Sie hat Werte, aber keinen Namen. Ergänze einen oder entferne die Zeile.</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 rows or %2 cells. Import it in parts.</source>
        <translation>Die Tabelle hat mehr als die erlaubten %1 Zeilen oder %2 Zellen. Importiere sie in Teilen.</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Remove those that are not needed.</source>
        <translation>Zeile %1 hat mehr als die erlaubten %2 Spalten. Entferne die unnötigen.</translation>
    </message>
    <message>
        <source>No header was found. A catalogue needs a column headed Name and one for a figure; a roster needs Type and Count.</source>
        <translation>Keine Kopfzeile gefunden. Ein Katalog braucht eine Spalte „Name“ und eine für einen Wert, eine Aufstellung „Typ“ und „Anzahl“.</translation>
    </message>
    <message>
        <source>These columns were passed over: %1.</source>
        <translation>Diese Spalten wurden übergangen: %1.</translation>
    </message>
    <message>
        <source>%1 have no %2, so that column was passed over for them.</source>
        <translation>%1 haben kein Feld %2, daher wurde diese Spalte für sie übergangen.</translation>
    </message>
    <message>
        <source>Line %1 gives other figures under this name. Rename or remove one.</source>
        <translation>Zeile %1 nennt unter diesem Namen andere Werte. Benenne eine um oder entferne sie.</translation>
    </message>
    <message>
        <source>Its columns fit several kinds, and new entries were taken to be %1. A column headed Kind settles it.</source>
        <translation>Die Spalten passen zu mehreren Arten; neue Einträge wurden als %1 gelesen. Eine Spalte „Art“ schafft Klarheit.</translation>
    </message>
    <message>
        <source>The kind cannot be %1. Use one of: %2.</source>
        <translation>Die Art darf nicht %1 sein. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 groups or %3 rows. Give like units one row with a count.</source>
        <translation>%1 hat mehr als die erlaubten %2 Gruppen oder %3 Zeilen. Fasse gleiche Einheiten in einer Zeile mit Anzahl zusammen.</translation>
    </message>
    <message>
        <source>It has no table. Check that it is the right file.</source>
        <translation>Die Datei enthält keine Tabelle. Prüfe, ob es die richtige ist.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Estimated fields</source>
        <translation>Geschätzte Felder</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Equipment: %1</source>
        <translation>Ausrüstung: %1</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password, or is not in the .xlsx format. Save it again as .xlsx or CSV.</source>
        <translation>Diese Arbeitsmappe ist beschädigt, passwortgeschützt oder nicht im Format .xlsx. Speichere sie neu als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This workbook has more than the limit of %1 sheets. Remove those that are not needed.</source>
        <translation>Diese Arbeitsmappe hat mehr als die erlaubten %1 Blätter. Entferne die unnötigen.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of %1 MB or %2 cells. Import its sheets one by one, as CSV.</source>
        <translation>Entpackt hat diese Arbeitsmappe mehr als die erlaubten %1 MB oder %2 Zellen. Importiere ihre Blätter einzeln als CSV.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more such remark(s).</source>
        <translation>
            <numerusform>… und %n weiterer solcher Hinweis.</numerusform>
            <numerusform>… und %n weitere solche Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attacks, since you defend. What cannot leave it is benched: %2.</source>
        <translation>%1 greift an, da du verteidigst. Was nicht abfliegen kann, ist in Reserve: %2.</translation>
    </message>
    <message>
        <source>one of its lists has %1 units, where its own total says %2. Check the counts.</source>
        <translation>Eine Liste enthält %1 Einheiten, die Summe im Bericht nennt aber %2. Prüfe die Anzahlen.</translation>
    </message>
    <message>
        <source>what it says of the spy (%1) is not applied to your fleet.</source>
        <translation>Die Angaben zum Spion (%1) werden nicht auf deine Flotte angewandt.</translation>
    </message>
    <message>
        <source>its levels were taken as researched, and its classes add %1. If the link has them in already, tick “Levels already include class bonuses”.</source>
        <translation>Die Stufen gelten als erforscht, und die Klassen geben %1 dazu. Enthält der Link sie schon, hake „Stufen enthalten schon Klassenboni“ an.</translation>
    </message>
    <message>
        <source>its levels were taken to include the %1 that its classes add. If they do not, untick “Levels already include class bonuses”.</source>
        <translation>Die Stufen gelten samt den %1, die die Klassen dazugeben. Stimmt das nicht, entferne den Haken bei „Stufen enthalten schon Klassenboni“.</translation>
    </message>
    <message>
        <source>This is the notice of a foreign probe, and holds no figures. Give an espionage report.</source>
        <translation>Das ist die Meldung einer fremden Sonde und enthält keine Zahlen. Gib einen Spionagebericht an.</translation>
    </message>
    <message>
        <source>This says that contact with a fleet was lost, and holds no figures. Give an espionage report.</source>
        <translation>Das meldet den verlorenen Kontakt zu einer Flotte und enthält keine Zahlen. Gib einen Spionagebericht an.</translation>
    </message>
    <message>
        <source>This is someone else&apos;s scan of your own planet. Give an espionage report of the target.</source>
        <translation>Das ist ein fremder Scan deines eigenen Planeten. Gib einen Spionagebericht des Ziels an.</translation>
    </message>
    <message>
        <source>This espionage report ends before its resources. Copy the whole of it.</source>
        <translation>Dieser Spionagebericht endet vor den Rohstoffen. Kopiere ihn ganz.</translation>
    </message>
    <message>
        <source>This is one of the game&apos;s other messages. Give an espionage report.</source>
        <translation>Das ist eine andere Nachricht des Spiels. Gib einen Spionagebericht an.</translation>
    </message>
    <message>
        <source>the ships under repair do not fight, and are left out.</source>
        <translation>Die Schiffe in Reparatur kämpfen nicht und sind ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) held no scan of a target:</source>
        <translation>
            <numerusform>%n Nachricht enthielt keinen Scan eines Ziels:</numerusform>
            <numerusform>%n Nachrichten enthielten keinen Scan eines Ziels:</numerusform>
        </translation>
    </message>
    <message>
        <source>the bonus %1 of id %2</source>
        <translation>der Bonus %1 der ID %2</translation>
    </message>
    <message>
        <source>its lifeform bonus to the Space Dock is not used, so the wreck field may be larger.</source>
        <translation>Der Lebensform-Bonus auf das Raumdock wird nicht verwendet; das Wrackfeld kann größer sein.</translation>
    </message>
    <message>
        <source>its lifeform bonus that hides resources is not used, so the loot may be smaller.</source>
        <translation>Der Lebensform-Bonus, der Rohstoffe versteckt, wird nicht verwendet; die Beute kann kleiner sein.</translation>
    </message>
    <message>
        <source>not recognised, and left out: %1.</source>
        <translation>nicht erkannt und ausgelassen: %1.</translation>
    </message>
    <message>
        <source>no level is given for: %1. Enter any that is not 0.</source>
        <translation>Es fehlt die Stufe für: %1. Trage jede ein, die nicht 0 ist.</translation>
    </message>
    <message>
        <source>the missiles in its silo (%1) are not launched. Type in any that you will fire.</source>
        <translation>Die Raketen im Silo (%1) werden nicht gestartet. Trage die ein, die du abfeuern willst.</translation>
    </message>
    <message>
        <source>its recycling building (level %1) takes a share of the debris that is not given. Enter it under Recycling.</source>
        <translation>Das Recyclinggebäude (Stufe %1) nimmt einen Anteil der Trümmer, der nicht angegeben ist. Trage ihn unter Recycling ein.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>its resources come to %1, where its own total says %2. Check them.</source>
        <translation>Die Rohstoffe ergeben %1, die Summe im Bericht nennt aber %2. Prüfe sie.</translation>
    </message>
    <message>
        <source>the list shows only that its fleet is worth %1. Copy the whole report for the units.</source>
        <translation>Die Liste zeigt nur, dass die Flotte %1 wert ist. Kopiere für die Einheiten den ganzen Bericht.</translation>
    </message>
    <message>
        <source>the list shows only that its defence is worth %1. Copy the whole report for the units.</source>
        <translation>Die Liste zeigt nur, dass die Verteidigung %1 wert ist. Kopiere für die Einheiten den ganzen Bericht.</translation>
    </message>
    <message>
        <source>newer reports leave out an empty section. This scan saw the research, so what is marked as not seen is probably empty.</source>
        <translation>Neuere Berichte lassen leere Abschnitte weg. Dieser Scan hat die Forschung gesehen; was als nicht gesehen markiert ist, ist also vermutlich leer.</translation>
    </message>
    <message>
        <source>the report shortens its large figures, so the true ones may be a little higher.</source>
        <translation>Der Bericht kürzt große Zahlen ab; die echten können etwas höher sein.</translation>
    </message>
    <message>
        <source>taken for a planet, since nothing shows whether it is a moon.</source>
        <translation>als Planet gelesen, da nichts zeigt, ob es ein Mond ist.</translation>
    </message>
    <message>
        <source>the report gives no share of the loot. The player is a bandit, so 100 % was taken.</source>
        <translation>Der Bericht nennt keinen Beuteanteil. Der Spieler ist ein Bandit, daher gelten 100&#xa0;%.</translation>
    </message>
    <message>
        <source>the report gives no share of the loot. The target is honourable, so 75 % was taken.</source>
        <translation>Der Bericht nennt keinen Beuteanteil. Das Ziel ist ehrenhaft, daher gelten 75&#xa0;%.</translation>
    </message>
    <message>
        <source>In this universe flights skip empty or inactive systems. Enter how many lie on the way under Skipped systems.</source>
        <translation>In diesem Universum ignorieren Flüge leere oder inaktive Systeme. Trage unter „Ignorierte Systeme“ ein, wie viele auf dem Weg liegen.</translation>
    </message>
    <message>
        <source>The universe&apos;s fuel use is not given. Check it under Fuel use.</source>
        <translation>Der Verbrauch des Universums ist nicht angegeben. Prüfe ihn unter „Verbrauch“.</translation>
    </message>
    <message>
        <source>It has no setting that bears on a battle. Save the file again from the game&apos;s server.</source>
        <translation>Sie enthält keine Einstellung, die einen Kampf betrifft. Speichere die Datei erneut vom Server des Spiels.</translation>
    </message>
    <message>
        <source>This page has more than the limit of %1 tables. Copy only those that are needed.</source>
        <translation>Diese Seite überschreitet die Grenze von %1 Tabellen. Kopiere nur die benötigten.</translation>
    </message>
    <message>
        <source>This page nests its tables past the limit of %1 levels. Copy only the table that is needed.</source>
        <translation>Diese Seite verschachtelt ihre Tabellen über die Grenze von %1 Ebenen hinaus. Kopiere nur die benötigte Tabelle.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The plan&apos;s own entries</source>
        <translation>Eigene Einträge des Plans</translation>
    </message>
    <message>
        <source>The plan&apos;s settings</source>
        <translation>Einstellungen des Plans</translation>
    </message>
    <message>
        <source>line %1 (%2)</source>
        <translation>Zeile %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden or filtered row(s) left out: %1. Show a row in the workbook to import it.</source>
        <translation>
            <numerusform>%n ausgeblendete oder gefilterte Zeile wurde ausgelassen: %1. Blende eine Zeile in der Arbeitsmappe ein, um sie zu importieren.</numerusform>
            <numerusform>%n ausgeblendete oder gefilterte Zeilen wurden ausgelassen: %1. Blende eine Zeile in der Arbeitsmappe ein, um sie zu importieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sheet is hidden, and was left out. Show it in the workbook to import it.</source>
        <translation>Dieses Blatt ist ausgeblendet und wurde ausgelassen. Blende es in der Arbeitsmappe ein, um es zu importieren.</translation>
    </message>
    <message>
        <source>This page nests its elements past the limit of %1 levels. Copy only the part that is needed.</source>
        <translation>Diese Seite verschachtelt ihre Elemente tiefer als die Grenze von %1 Ebenen. Kopiere nur den benötigten Teil.</translation>
    </message>
    <message>
        <source>The names of this page&apos;s tags and attributes are past the limit of %1 bytes. Copy only the part that is needed.</source>
        <translation>Die Namen der Tags und Attribute dieser Seite überschreiten die Grenze von %1 Bytes. Kopiere nur den benötigten Teil.</translation>
    </message>
    <message>
        <source>%1 owned</source>
        <translation>%1 im Besitz</translation>
    </message>
    <message>
        <source>Nothing that can be owned was found. Give a count and a name on each line.</source>
        <translation>Es wurde nichts gefunden, was man besitzen kann. Gib in jeder Zeile eine Anzahl und einen Namen an.</translation>
    </message>
    <message>
        <source>%1 is no weapon or armour that one of these units could use, and was passed over.</source>
        <translation>%1 ist keine Waffe oder Rüstung, die eine dieser Einheiten nutzen könnte, und wurde übergangen.</translation>
    </message>
    <message>
        <source>The report %1 was left out: %2</source>
        <translation>Der Bericht %1 wurde ausgelassen: %2</translation>
    </message>
    <message>
        <source>This combat report lacks its units. Open the plan of that battle first, or give the report&apos;s markup or the API&apos;s answer.</source>
        <translation>Diesem Kampfbericht fehlen die Einheiten. Öffne zuerst den Plan dieses Kampfs, oder gib den Quelltext des Berichts oder die Antwort der API an.</translation>
    </message>
    <message numerus="yes">
        <source>%n combat report(s) left out. Give each by itself.</source>
        <translation>
            <numerusform>%n Kampfbericht ausgelassen. Gib jeden einzeln an.</numerusform>
            <numerusform>%n Kampfberichte ausgelassen. Gib jeden einzeln an.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ends with more of %2 than it began with. Copy the report again.</source>
        <translation>%1 hat am Ende mehr %2 als am Anfang. Kopiere den Bericht erneut.</translation>
    </message>
    <message>
        <source>This combat report lacks its units, so they are taken from the plan.</source>
        <translation>Diesem Kampfbericht fehlen die Einheiten, daher stammen sie aus dem Plan.</translation>
    </message>
    <message>
        <source>%1 fired more in round 1 than their research explains. Enter their lifeform bonuses.</source>
        <translation>%1 feuerten in Runde 1 mehr, als ihre Forschung erklärt. Gib ihre Lebensform-Boni ein.</translation>
    </message>
    <message>
        <source>The planet&apos;s resources are worked out from the loot. If the holds were full, it had more.</source>
        <translation>Die Rohstoffe des Planeten sind aus der Beute errechnet. Waren die Laderäume voll, hatte er mehr.</translation>
    </message>
    <message>
        <source>The combat report names a unit that is not known: %1. Give its markup or the API&apos;s answer instead.</source>
        <translation>Der Kampfbericht nennt eine unbekannte Einheit: %1. Gib stattdessen seinen Quelltext oder die Antwort der API an.</translation>
    </message>
    <message>
        <source>In the combat report, %1 does not have a count for each type. Copy the report again.</source>
        <translation>Im Kampfbericht hat %1 nicht für jeden Typ eine Anzahl. Kopiere den Bericht erneut.</translation>
    </message>
    <message>
        <source>This combat report ends before its result. Copy the whole of it.</source>
        <translation>Dieser Kampfbericht endet vor seinem Ergebnis. Kopiere ihn ganz.</translation>
    </message>
    <message>
        <source>an espionage or combat report, a fleet&apos;s API string or JSON, a TrashSim link, a report from the game&apos;s API, or serverData.xml</source>
        <translation>einen Spionage- oder Kampfbericht, den API-String oder das JSON einer Flotte, einen TrashSim-Link, einen Bericht aus der API des Spiels oder serverData.xml</translation>
    </message>
    <message>
        <source>This is a combat report without its units or its result. Copy the page&apos;s markup with its script, or the answer of the game&apos;s API.</source>
        <translation>Dies ist ein Kampfbericht ohne Einheiten oder ohne Ergebnis. Kopiere den Quelltext der Seite mit ihrem Skript oder die Antwort der API des Spiels.</translation>
    </message>
    <message>
        <source>This text shows the forces at the start, and no survivors. For the result, give the page&apos;s markup or the API&apos;s answer.</source>
        <translation>Dieser Text zeigt die Streitkräfte zu Beginn, aber keine Überlebenden. Gib für das Ergebnis den Quelltext der Seite oder die Antwort der API an.</translation>
    </message>
</context>
<context>
    <name>jobs</name>
    <message>
        <source>The calculation failed: %1.</source>
        <translation>Die Berechnung ist fehlgeschlagen: %1.</translation>
    </message>
</context>
<context>
    <name>kits</name>
    <message>
        <source>Save the Fit</source>
        <translation>Ausstattung speichern</translation>
    </message>
    <message>
        <source>Save the Kit</source>
        <translation>Satz speichern</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Name in der Bibliothek:</translation>
    </message>
    <message>
        <source>&amp;Save This Fit…</source>
        <translation>Diese Ausstattung &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Save This Row&apos;s Kit…</source>
        <translation>Satz dieser Zeile &amp;speichern…</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>/%1</source>
        <translation>/%1</translation>
    </message>
    <message>
        <source>%1 (fixed)</source>
        <translation>%1 (fest)</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 zu viel</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>%1 fits nowhere on this unit as it is.</source>
        <translation>%1 passt so nirgends in diese Einheit.</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>This fit</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Eingestellt</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>The library already has “%1”. Choose another name.</source>
        <translation>„%1“ gibt es in der Bibliothek schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Some of your own catalogue entries cannot be used. %1</source>
        <translation>Einige deiner eigenen Katalogeinträge sind unbrauchbar. %1</translation>
    </message>
    <message>
        <source>Your own catalogue entries cannot be used. %1</source>
        <translation>Deine eigenen Katalogeinträge sind nicht nutzbar. %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Muster library (%2). It was left as it is. Restore it from a copy, or move it away.</source>
        <translation>%1 ist beschädigt oder keine Muster-Bibliothek (%2). Die Datei bleibt unverändert. Stelle sie aus einer Kopie wieder her oder verschiebe sie.</translation>
    </message>
    <message>
        <source>The library %1 cannot be opened. Check that its folder can be written to.</source>
        <translation>Die Bibliothek %1 lässt sich nicht öffnen. Prüfe, ob ihr Ordner beschreibbar ist.</translation>
    </message>
    <message>
        <source>%1 is not a Muster library, and was left as it is. Name another file.</source>
        <translation>%1 ist keine Muster-Bibliothek und bleibt unverändert. Gib eine andere Datei an.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer Muster, and was left as it is. Update Muster to use it.</source>
        <translation>Die Bibliothek %1 stammt aus einer neueren Muster-Version und bleibt unverändert. Aktualisiere Muster, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>The library %1 could not be used: %2. Nothing in it was changed. Check its folder and the free space, and try again.</source>
        <translation>Die Bibliothek %1 ließ sich nicht nutzen: %2. Ihr Inhalt ist unverändert. Prüfe den Ordner und den freien Platz und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>%1 (earlier %2)</source>
        <translation>%1 (früher %2)</translation>
    </message>
    <message>
        <source>That item is no longer in the library. Another window may have removed it.</source>
        <translation>Dieses Element ist nicht mehr in der Bibliothek. Vielleicht wurde es in einem anderen Fenster gelöscht.</translation>
    </message>
</context>
<context>
    <name>luck</name>
    <message>
        <source>to the end</source>
        <translation>bis zum Ende</translation>
    </message>
    <message>
        <source>%1 really has %2 of %3 left. The Luck tab has the whole result.</source>
        <translation>%1 hat wirklich noch %2 von %3. Der Reiter Glück zeigt das ganze Ergebnis.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is %2 or %3</source>
        <translation>%1 ist %2 oder %3</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 liegt zwischen %2 und %3</translation>
    </message>
    <message>
        <source>This plan could hardly produce that result. %1 is %2, where it expects %3.</source>
        <translation>Dieser Plan kann ein solches Ergebnis kaum hervorbringen. %1 ist %2, erwartet wird %3.</translation>
    </message>
    <message>
        <source>Luck played no part: this is how the battle goes.</source>
        <translation>Glück spielte keine Rolle: So verläuft dieser Kampf.</translation>
    </message>
    <message>
        <source>An ordinary result.</source>
        <translation>Ein gewöhnliches Ergebnis.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Du hattest Glück.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Du hattest Pech.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>Du hattest großes Glück.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>Du hattest großes Pech.</translation>
    </message>
    <message>
        <source>It is better than %1 of the simulated battles.</source>
        <translation>Das Ergebnis ist besser als %1 der simulierten Kämpfe.</translation>
    </message>
    <message>
        <source>It is worse than %1 of the simulated battles.</source>
        <translation>Das Ergebnis ist schlechter als %1 der simulierten Kämpfe.</translation>
    </message>
    <message>
        <source>Another %1 end just so.</source>
        <translation>Weitere %1 enden genauso.</translation>
    </message>
    <message>
        <source>The likeliest wrong figure is %1. About %2 would fit, in place of %3.</source>
        <translation>Am ehesten falsch ist %1. Etwa %2 würde passen, statt %3.</translation>
    </message>
    <message>
        <source>Check the forces, the settings and the rounds fought.</source>
        <translation>Prüfe die Truppen, die Einstellungen und die gekämpften Runden.</translation>
    </message>
    <message>
        <source>This result does not narrow the unknowns.</source>
        <translation>Dieses Ergebnis grenzt die Unbekannten nicht ein.</translation>
    </message>
    <message>
        <source>By this result, 19 times in 20: %1.</source>
        <translation>Nach diesem Ergebnis gilt in 19 von 20 Fällen: %1.</translation>
    </message>
    <message>
        <source>The report does not list the survivors, so the next plan has those of the simulated battle that is most like it.</source>
        <translation>Der Bericht nennt die Überlebenden nicht, daher hat der nächste Plan die des ähnlichsten simulierten Kampfs.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Echt</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Perzentil</translation>
    </message>
    <message>
        <source>The share of battles in which it is lower, with ties counted half</source>
        <translation>Der Anteil der Kämpfe, in denen der Wert niedriger ist; Gleichstände zählen halb</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated battle(s)</source>
        <translation>
            <numerusform>%n simulierter Kampf</numerusform>
            <numerusform>%n simulierte Kämpfe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each fought to its end.</source>
        <translation>%1, jeder bis zum Ende gekämpft.</translation>
    </message>
    <message>
        <source>%1, each stopped after %2.</source>
        <translation>%1, jeder nach %2 angehalten.</translation>
    </message>
    <message>
        <source>%1, each stopped after round %2.</source>
        <translation>%1, jeder nach Runde %2 angehalten.</translation>
    </message>
    <message>
        <source>Real: %1</source>
        <translation>Echt: %1</translation>
    </message>
    <message>
        <source>What really happened</source>
        <translation>Was wirklich geschah</translation>
    </message>
    <message>
        <source>The result is of another game than the plan. Give the same plan as it stands afterwards.</source>
        <translation>Das Ergebnis gehört zu einem anderen Spiel als der Plan. Gib denselben Plan an, wie er danach aussieht.</translation>
    </message>
    <message>
        <source>The result has %1 in “%2”, and the plan has none there. Give the same plan as it stands afterwards.</source>
        <translation>Das Ergebnis hat %1 in „%2“, der Plan dort nicht. Gib denselben Plan an, wie er danach aussieht.</translation>
    </message>
    <message>
        <source>%1: units lost</source>
        <translation>%1: verlorene Einheiten</translation>
    </message>
    <message>
        <source>%1: units left</source>
        <translation>%1: übrige Einheiten</translation>
    </message>
    <message>
        <source>%1: points left</source>
        <translation>%1: übrige Punkte</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Battle %1: %2</source>
        <translation>Kampf %1: %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>by range</source>
        <translation>nach Distanz</translation>
    </message>
    <message>
        <source>Degrees clockwise from north.</source>
        <translation>Grad im Uhrzeigersinn ab Norden.</translation>
    </message>
    <message>
        <source>at the enemy</source>
        <translation>zum Gegner</translation>
    </message>
</context>
<context>
    <name>matrix</name>
    <message>
        <source>Click a cell to apply it.</source>
        <translation>Klicke auf eine Zelle, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>muster::AboutDialog</name>
    <message>
        <source>About Muster</source>
        <translation>Über Muster</translation>
    </message>
    <message>
        <source>Muster %1, a battle planner</source>
        <translation>Muster %1, ein Kampfplaner</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3 oder neuer. Ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>%1 belong to their makers, who have no part in Muster.</source>
        <translation>%1 gehören ihren Herstellern, die an Muster nicht beteiligt sind.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Built on</source>
        <translation>Baut auf</translation>
    </message>
</context>
<context>
    <name>muster::AdvicePage</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Beratung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Berechnung läuft&#xa0;…</translation>
    </message>
</context>
<context>
    <name>muster::AdviceTab</name>
    <message>
        <source>Best change</source>
        <translation>Beste Änderung</translation>
    </message>
    <message>
        <source>The single changes that help most</source>
        <translation>Die Einzeländerungen, die am meisten bringen</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Billigste Streitmacht</translation>
    </message>
    <message>
        <source>The cheapest force that wins often enough</source>
        <translation>Die billigste Streitmacht, die oft genug gewinnt</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>This plan beside an earlier one</source>
        <translation>Dieser Plan neben einem früheren</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>The odds against any number in the plan</source>
        <translation>Die Chancen abhängig von einer beliebigen Zahl im Plan</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>The win chance in the course of one battle</source>
        <translation>Die Siegchance im Verlauf eines Kampfes</translation>
    </message>
</context>
<context>
    <name>muster::BayBox</name>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>One &amp;More</source>
        <translation>&amp;Eins mehr</translation>
    </message>
    <message>
        <source>&amp;Take One Out</source>
        <translation>Eins &amp;ausbauen</translation>
    </message>
    <message>
        <source>&amp;Edit Its Figures…</source>
        <translation>&amp;Werte bearbeiten…</translation>
    </message>
    <message>
        <source>Type a name to mount it here. + adds another, and Del takes one out.</source>
        <translation>Tippe einen Namen, um es hier einzubauen. + fügt eins hinzu, Entf baut eins aus.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
</context>
<context>
    <name>muster::BodyView</name>
    <message>
        <source>From the top: %1</source>
        <translation>Von oben: %1</translation>
    </message>
</context>
<context>
    <name>muster::CataloguePanel</name>
    <message>
        <source>Search the catalogue</source>
        <translation>Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add to the plan (Enter)</source>
        <translation>Zum Plan hinzufügen (Eingabe)</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern&#xa0;…</translation>
    </message>
    <message>
        <source>Edit its figures (F2)</source>
        <translation>Werte bearbeiten (F2)</translation>
    </message>
    <message>
        <source>New from This…</source>
        <translation>Neu aus Vorlage&#xa0;…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters, or make a new entry.</source>
        <translation>Nichts gefunden. Gib weniger Buchstaben ein oder lege einen neuen Eintrag an.</translation>
    </message>
    <message>
        <source>Double-click or drag to add. ≈ marks an entry with estimated figures.</source>
        <translation>Zum Hinzufügen doppelklicken oder ziehen. ≈ markiert Einträge mit Schätzwerten.</translation>
    </message>
</context>
<context>
    <name>muster::ChangesPage</name>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Rank by gain</source>
        <translation>Nach Nutzen ordnen</translation>
    </message>
    <message>
        <source>Rank by gain for the cost</source>
        <translation>Nach Nutzen je Kosten ordnen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Übernommen: %1</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Art der Änderung</translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>Jede Änderung</translation>
    </message>
</context>
<context>
    <name>muster::ChartTab</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn.</source>
        <translation>Nur die ersten %1 Linien werden gezeichnet.</translation>
    </message>
    <message>
        <source>Click a point for its working.</source>
        <translation>Ein Klick auf einen Punkt zeigt den Rechenweg.</translation>
    </message>
    <message>
        <source>Rings mark where the lead changes.</source>
        <translation>Ringe markieren Führungswechsel.</translation>
    </message>
    <message>
        <source>Drag the black line to move the fight.</source>
        <translation>Ziehe die schwarze Linie, um die Distanz zu ändern.</translation>
    </message>
    <message>
        <source>Drag the black line to change the count.</source>
        <translation>Ziehe die schwarze Linie, um die Anzahl zu ändern.</translation>
    </message>
    <message>
        <source>Shaded: %1</source>
        <translation>Schattiert: %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>muster::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Als &amp;PNG exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Als P&amp;DF exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Show the &amp;Figures</source>
        <translation>&amp;Werte anzeigen</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>&amp;Linien</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>C&amp;opy Chart</source>
        <translation>Diagramm k&amp;opieren</translation>
    </message>
</context>
<context>
    <name>muster::ColumnsEditor</name>
    <message>
        <source>The rows are</source>
        <translation>Inhalt der Zeilen</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>is new</source>
        <translation>ist neu</translation>
    </message>
</context>
<context>
    <name>muster::ComparePage</name>
    <message>
        <source>Go Back to the Pinned Plan</source>
        <translation>Zurück zum angehefteten Plan</translation>
    </message>
    <message>
        <source>Pin This Plan</source>
        <translation>Plan anheften</translation>
    </message>
    <message>
        <source>Pin a File…</source>
        <translation>Datei anheften&#xa0;…</translation>
    </message>
    <message>
        <source>Pin a File</source>
        <translation>Datei anheften</translation>
    </message>
    <message>
        <source>Muster plans (*.muster)</source>
        <translation>Muster-Pläne (*.muster)</translation>
    </message>
    <message>
        <source>This plan is pinned. Change anything, and both appear here side by side.</source>
        <translation>Dieser Plan ist angeheftet. Sobald du etwas änderst, stehen hier beide nebeneinander.</translation>
    </message>
    <message>
        <source>Pin this plan, then change it to see both side by side.</source>
        <translation>Hefte diesen Plan an und ändere ihn dann, um beide nebeneinander zu sehen.</translation>
    </message>
</context>
<context>
    <name>muster::DamageTab</name>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Nobody has a weapon yet.</source>
        <translation>Noch hat niemand eine Waffe.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Both directions</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Attackers&apos; fire</source>
        <translation>Feuer der Angreifer</translation>
    </message>
    <message>
        <source>Defenders&apos; fire</source>
        <translation>Feuer der Verteidiger</translation>
    </message>
    <message>
        <source>Game tables</source>
        <translation>Spieltabellen</translation>
    </message>
    <message>
        <source>Choose a cell to see how it is worked out.</source>
        <translation>Wähle eine Zelle, um ihren Rechenweg zu sehen.</translation>
    </message>
</context>
<context>
    <name>muster::DeploymentTab</name>
    <message>
        <source>Drag a unit to place it, and its handle to steer it. The arrow keys do the same, with Shift to steer; Space takes the next unit.</source>
        <translation>Ziehe eine Einheit zum Platzieren, ihren Griff zum Steuern. Das geht auch mit den Pfeiltasten, zum Steuern mit Umschalt; die Leertaste wählt die nächste Einheit.</translation>
    </message>
    <message>
        <source>Move on the Map</source>
        <translation>Auf der Karte verschieben</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Draw:</source>
        <translation>Zeichnen:</translation>
    </message>
    <message>
        <source>Then drag on the map from its centre outward, or press Enter. Its rim resizes it, and Del removes it.</source>
        <translation>Ziehe dann auf der Karte von der Mitte nach außen, oder drücke Enter. Der Rand ändert die Größe, Entf entfernt es.</translation>
    </message>
    <message>
        <source>Other Ground</source>
        <translation>Anderes Gelände</translation>
    </message>
    <message>
        <source>Draw on the Map</source>
        <translation>Auf der Karte zeichnen</translation>
    </message>
    <message>
        <source>Resize on the Map</source>
        <translation>Größe auf der Karte ändern</translation>
    </message>
    <message>
        <source>Remove from the Map</source>
        <translation>Von der Karte entfernen</translation>
    </message>
</context>
<context>
    <name>muster::DiscrepancyBar</name>
    <message>
        <source>Show the Differences…</source>
        <translation>Abweichungen anzeigen&#xa0;…</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>So belassen</translation>
    </message>
    <message numerus="yes">
        <source>This plan and your catalogue have different figures for %Ln entry(s).</source>
        <translation>
            <numerusform>Dieser Plan und dein Katalog haben bei %Ln Eintrag verschiedene Werte.</numerusform>
            <numerusform>Dieser Plan und dein Katalog haben bei %Ln Einträgen verschiedene Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Up the New Figures</source>
        <translation>Neue Werte übernehmen</translation>
    </message>
    <message>
        <source>Entries that you edited or imported stay as they are. This can be undone.</source>
        <translation>Einträge, die du bearbeitet oder importiert hast, bleiben, wie sie sind. Das lässt sich rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>Muster has newer figures for %Ln entry(s) of this plan.</source>
        <translation>
            <numerusform>Muster hat neuere Werte für %Ln Eintrag dieses Plans.</numerusform>
            <numerusform>Muster hat neuere Werte für %Ln Einträge dieses Plans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::DiscrepancyDialog</name>
    <message>
        <source>Differences</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Update the &amp;Plan</source>
        <translation>&amp;Plan aktualisieren</translation>
    </message>
    <message>
        <source>Update My &amp;Catalogue</source>
        <translation>Meinen &amp;Katalog aktualisieren</translation>
    </message>
    <message>
        <source>This Plan and Your Catalogue</source>
        <translation>Dieser Plan und dein Katalog</translation>
    </message>
    <message>
        <source>This plan agrees with your catalogue.</source>
        <translation>Dieser Plan stimmt mit deinem Katalog überein.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A plan keeps its own copy of each entry. Select some, and update either side from the other. Both can be undone.</source>
        <translation>Ein Plan hat von jedem Eintrag eine eigene Kopie. Wähle Einträge aus und gleiche eine Seite an die andere an. Beides lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>muster::Document</name>
    <message>
        <source>New %1 plan</source>
        <translation>Neuer Plan: %1</translation>
    </message>
</context>
<context>
    <name>muster::EntryDialog</name>
    <message>
        <source>&amp;Keep it in my catalogue, for other plans too</source>
        <translation>In meinem &amp;Katalog ablegen, auch für andere Pläne</translation>
    </message>
    <message>
        <source>New entry: %1</source>
        <translation>Neuer Eintrag: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;All Figures Are Right</source>
        <translation>Alle &amp;Werte stimmen</translation>
    </message>
    <message>
        <source>Takes away every estimate mark</source>
        <translation>Entfernt alle Schätzzeichen</translation>
    </message>
    <message>
        <source>A lit ≈ marks an estimate. Type the game&apos;s figure over it, and the mark goes.</source>
        <translation>Ein hervorgehobenes ≈ markiert eine Schätzung. Überschreibe sie mit dem Wert aus dem Spiel, dann verschwindet das Zeichen.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>The catalogue already has “%1”. Choose another name.</source>
        <translation>„%1“ gibt es im Katalog schon. Wähle einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>muster::EquipmentForm</name>
    <message>
        <source>Edit its figures</source>
        <translation>Werte bearbeiten</translation>
    </message>
</context>
<context>
    <name>muster::ExplanationPane</name>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Close the working</source>
        <translation>Rechenweg schließen</translation>
    </message>
</context>
<context>
    <name>muster::ExplorerTab</name>
    <message>
        <source>Search, and Enter to draw</source>
        <translation>Suchen, Enter zeichnet</translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation>Alle ab&amp;wählen</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Tick the weapons of the best pair</source>
        <translation>Die Waffen des besten Paars ankreuzen</translation>
    </message>
    <message>
        <source>Best pair from</source>
        <translation>Bestes Paar von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>Stop Drawing %1</source>
        <translation>%1 nicht mehr zeichnen</translation>
    </message>
    <message>
        <source>No more than %1 curves can be told apart. Untick one first.</source>
        <translation>Mehr als %1 Kurven lassen sich nicht unterscheiden. Wähle erst eine ab.</translation>
    </message>
    <message>
        <source>Draw the Best Pair</source>
        <translation>Das beste Paar zeichnen</translation>
    </message>
</context>
<context>
    <name>muster::FieldForm</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>%1 is an estimate</source>
        <translation>%1 ist geschätzt</translation>
    </message>
    <message>
        <source>Pressed while the figure is an estimate. Changing the figure releases it.</source>
        <translation>Gedrückt, solange der Wert geschätzt ist. Eine Änderung des Werts hebt das auf.</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Neu: %1…</translation>
    </message>
</context>
<context>
    <name>muster::Forecast</name>
    <message>
        <source>Stopped before the first answer. Any edit starts again.</source>
        <translation>Vor dem ersten Ergebnis gestoppt. Jede Änderung startet neu.</translation>
    </message>
</context>
<context>
    <name>muster::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen&#xa0;…</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Es gibt nichts Neues zu importieren.</translation>
    </message>
    <message>
        <source>Entries go into your catalogue, and replace this plan&apos;s copies unless you have edited those. Undo takes the whole import back.</source>
        <translation>Die Einträge kommen in deinen Katalog und ersetzen die Kopien in diesem Plan, sofern du diese nicht bearbeitet hast. „Rückgängig“ nimmt den ganzen Import zurück.</translation>
    </message>
</context>
<context>
    <name>muster::InputsForm</name>
    <message>
        <source>Take the figures from a row of the plan, or from a type</source>
        <translation>Die Werte aus einer Zeile des Plans oder von einem Typ nehmen</translation>
    </message>
    <message>
        <source>Try another figure, or drag its square on the curve. Clear it to go back.</source>
        <translation>Probiere einen anderen Wert, oder zieh sein Quadrat auf der Kurve. Leeren setzt ihn zurück.</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Was wäre, wenn: %1</translation>
    </message>
    <message>
        <source>Your first unit</source>
        <translation>Deine erste Einheit</translation>
    </message>
    <message>
        <source>Their first unit</source>
        <translation>Ihre erste Einheit</translation>
    </message>
</context>
<context>
    <name>muster::Inspector</name>
    <message>
        <source>Battle and rules</source>
        <translation>Kampf und Regeln</translation>
    </message>
    <message>
        <source>Select a group to change it.</source>
        <translation>Wähle eine Gruppe, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Select a unit to change it.</source>
        <translation>Wähle eine Einheit, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
</context>
<context>
    <name>muster::ItemPicker</name>
    <message>
        <source>Search by name, class or figure</source>
        <translation>Nach Name, Klasse oder Wert suchen</translation>
    </message>
    <message>
        <source>Nothing that fits here matches. Try fewer letters.</source>
        <translation>Nichts gefunden, was hierher passt. Gib weniger Buchstaben ein.</translation>
    </message>
    <message>
        <source>&amp;Leave Empty</source>
        <translation>&amp;Leer lassen</translation>
    </message>
    <message>
        <source>Del does this without opening the list</source>
        <translation>Entf tut das, ohne die Liste zu öffnen</translation>
    </message>
</context>
<context>
    <name>muster::LabTab</name>
    <message>
        <source>Add a unit from the catalogue, and fit it out here. It needs no enemy.</source>
        <translation>Füge eine Einheit aus dem Katalog hinzu, und rüste sie hier aus. Ein Gegner ist nicht nötig.</translation>
    </message>
    <message>
        <source>Figures of this fit</source>
        <translation>Werte dieser Ausstattung</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep this fit&apos;s figures and curve in sight while you change it, or choose another unit</source>
        <translation>Werte und Kurve dieser Ausstattung im Blick behalten, während du sie änderst oder eine andere Einheit wählst</translation>
    </message>
    <message>
        <source>Record Sheet…</source>
        <translation>Datenbogen…</translation>
    </message>
    <message>
        <source>Saved Fits</source>
        <translation>Gespeicherte</translation>
    </message>
</context>
<context>
    <name>muster::LibraryModel</name>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Your catalogue entries</source>
        <translation>Deine Katalogeinträge</translation>
    </message>
    <message>
        <source>%1
%2
Saved %3</source>
        <translation>%1
%2
Gespeichert: %3</translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>Ausrüstungssätze</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
</context>
<context>
    <name>muster::LibraryPanel</name>
    <message>
        <source>Search names, tags and units</source>
        <translation>Namen, Tags, Einheiten suchen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Tags&#xa0;…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen&#xa0;…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen&#xa0;…</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Tags, with commas between them:</source>
        <translation>Tags, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Name in der Bibliothek:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1” from the library? This cannot be undone.</source>
        <translation>„%1“ aus der Bibliothek löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The library is empty. File ▸ Keep in the Library puts this plan here.</source>
        <translation>Die Bibliothek ist leer. Mit Datei ▸ In der Bibliothek ablegen kommt dieser Plan hierher.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>As Enemy</source>
        <translation>Als Gegner</translation>
    </message>
    <message>
        <source>Add these forces to the other side (%1)</source>
        <translation>Diese Einheiten der anderen Seite hinzufügen (%1)</translation>
    </message>
    <message>
        <source>Double-click to open a plan, or to add saved forces to your side.</source>
        <translation>Doppelklicke, um einen Plan zu öffnen oder gespeicherte Einheiten deiner Seite hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>muster::LogModel</name>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
</context>
<context>
    <name>muster::LuckTab</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Continue from Here</source>
        <translation>Von hier weiter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The real figures among the simulated ones</source>
        <translation>Die echten Werte unter den simulierten</translation>
    </message>
    <message>
        <source>How far the fight has gone. Leave it empty if it is over.</source>
        <translation>Wie weit der Kampf ist. Leer lassen, wenn er vorbei ist.</translation>
    </message>
    <message>
        <source>Clear the Result</source>
        <translation>Ergebnis leeren</translation>
    </message>
    <message>
        <source>Put these values into the plan</source>
        <translation>Diese Werte in den Plan übernehmen</translation>
    </message>
    <message>
        <source>What really happened?</source>
        <translation>Was geschah wirklich?</translation>
    </message>
    <message>
        <source>Type what each unit has left, or drag its bar, here or in the replay. A line that stays empty is as it was. Where the game has combat reports, paste one.</source>
        <translation>Gib ein, was jede Einheit übrig hat, oder ziehe ihren Balken, hier oder im Replay. Eine leere Zeile bleibt, wie sie war. Hat das Spiel Kampfberichte, füge einen ein.</translation>
    </message>
    <message>
        <source>Learn from the Result</source>
        <translation>Aus dem Ergebnis lernen</translation>
    </message>
</context>
<context>
    <name>muster::MainWindow</name>
    <message>
        <source>Muster did not close properly. What was open has been brought back.</source>
        <translation>Muster wurde nicht ordnungsgemäß beendet. Was geöffnet war, ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Change anything, and the odds follow. F1 opens the manual.</source>
        <translation>Ändere, was du willst: Die Chancen folgen. F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Muster</translation>
    </message>
</context>
<context>
    <name>muster::ManualWindow</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
</context>
<context>
    <name>muster::MapView</name>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Keep Everyone in View</source>
        <translation>Alle im Bild behalten</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Show the &amp;Figures</source>
        <translation>&amp;Werte anzeigen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>muster::MatrixView</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>muster::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Muster plans (*.muster);;Reports and all other files (*)</source>
        <translation>Muster-Pläne (*.muster);;Berichte und alle anderen Dateien (*)</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>Dateien &amp;importieren&#xa0;…</translation>
    </message>
    <message>
        <source>Import a Fol&amp;der…</source>
        <translation>Or&amp;dner importieren&#xa0;…</translation>
    </message>
    <message>
        <source>E&amp;xport as CSV</source>
        <translation>Als CSV e&amp;xportieren</translation>
    </message>
    <message>
        <source>The &amp;Roster…</source>
        <translation>&amp;Aufstellung&#xa0;…</translation>
    </message>
    <message>
        <source>The &amp;Catalogue…</source>
        <translation>&amp;Katalog&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter&#xa0;…</translation>
    </message>
    <message>
        <source>Keep in the &amp;Library</source>
        <translation>In der Bib&amp;liothek ablegen</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>Be&amp;richt&#xa0;…</translation>
    </message>
    <message>
        <source>Copy for C&amp;hat</source>
        <translation>Für den &amp;Chat kopieren</translation>
    </message>
    <message>
        <source>A short summary is on the clipboard.</source>
        <translation>Eine Kurzfassung liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>There is no verdict to copy yet.</source>
        <translation>Es gibt noch keine Prognose zum Kopieren.</translation>
    </message>
    <message>
        <source>Cop&amp;y Share Code</source>
        <translation>Plancode &amp;kopieren</translation>
    </message>
    <message>
        <source>The plan is on the clipboard as a code. Ctrl+V in any Muster opens it.</source>
        <translation>Der Plan liegt als Code in der Zwischenablage. Strg+V öffnet ihn in jedem Muster-Fenster.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sc&amp;hließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Plans that you open or save are listed here</source>
        <translation>Hier stehen Pläne, die du öffnest oder speicherst</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Kampf</translation>
    </message>
    <message>
        <source>Battle and &amp;Rules</source>
        <translation>Kampf und &amp;Regeln</translation>
    </message>
    <message>
        <source>Warnings and A&amp;ssumptions…</source>
        <translation>&amp;Warnungen und Annahmen&#xa0;…</translation>
    </message>
    <message>
        <source>Differences from My &amp;Catalogue…</source>
        <translation>Abweichungen von meinem &amp;Katalog&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Pin to Compare</source>
        <translation>Zum &amp;Vergleich anheften</translation>
    </message>
    <message>
        <source>&amp;Next Seed</source>
        <translation>&amp;Nächster Seed</translation>
    </message>
    <message>
        <source>S&amp;top Refining</source>
        <translation>Verfeinern s&amp;toppen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Search the &amp;Catalogue</source>
        <translation>&amp;Katalog durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Forces</source>
        <translation>&amp;Streitkräfte</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothek</translation>
    </message>
    <message>
        <source>&amp;Next Part of the Window</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>&amp;Previous Part of the Window</source>
        <translation>&amp;Vorheriger Bereich</translation>
    </message>
    <message>
        <source>Ne&amp;xt Plan</source>
        <translation>Nächster &amp;Plan</translation>
    </message>
    <message>
        <source>Pre&amp;vious Plan</source>
        <translation>Vo&amp;rheriger Plan</translation>
    </message>
    <message>
        <source>&amp;Wide Results</source>
        <translation>&amp;Ergebnisse in voller Breite</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Vo&amp;llbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>This &amp;Game in the Manual</source>
        <translation>Dieses &amp;Spiel im Handbuch</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About Muster</source>
        <translation>Ü&amp;ber Muster</translation>
    </message>
    <message>
        <source>My &amp;Profile…</source>
        <translation>Mein &amp;Profil…</translation>
    </message>
    <message>
        <source>Enter What Happened</source>
        <translation>Echtes Ergebnis eingeben</translation>
    </message>
</context>
<context>
    <name>muster::NewPlanDialog</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Beginnen mit</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>An empty plan</source>
        <translation>Leerer Plan</translation>
    </message>
    <message>
        <source>Welcome to Muster</source>
        <translation>Willkommen bei Muster</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Los</translation>
    </message>
    <message>
        <source>Which game do you play?</source>
        <translation>Welches Spiel spielst du?</translation>
    </message>
</context>
<context>
    <name>muster::Notes</name>
    <message>
        <source>Warnings and assumptions</source>
        <translation>Warnungen und Annahmen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>What the results assume</source>
        <translation>Was die Ergebnisse voraussetzen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>see the list…</source>
        <translation>siehe Liste&#xa0;…</translation>
    </message>
    <message>
        <source>more…</source>
        <translation>mehr&#xa0;…</translation>
    </message>
    <message>
        <source>Assumes: %1</source>
        <translation>Annahmen: %1</translation>
    </message>
    <message>
        <source>≈ Estimated figures: %1</source>
        <translation>≈ Schätzwerte: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s)…</source>
        <translation>
            <numerusform>%n weitere Warnung …</numerusform>
            <numerusform>%n weitere Warnungen&#xa0;…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::OddsTab</name>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Losses and figures</source>
        <translation>Verluste und Kennzahlen</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Show the chance of this many or more</source>
        <translation>Die Chance auf mindestens so viele zeigen</translation>
    </message>
    <message>
        <source>Click an outcome or a bar, or double-click a least or most, to replay such a battle.</source>
        <translation>Ein Klick auf einen Ausgang oder Balken oder ein Doppelklick auf Min. oder Max. spielt einen solchen Kampf ab.</translation>
    </message>
    <message>
        <source>Replay a battle:</source>
        <translation>Kampf abspielen:</translation>
    </message>
    <message>
        <source>Best case</source>
        <translation>Bester Fall</translation>
    </message>
    <message>
        <source>Typical case</source>
        <translation>Typischer Fall</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Schlimmster Fall</translation>
    </message>
    <message>
        <source>No battle ended that way.</source>
        <translation>So ist kein Kampf ausgegangen.</translation>
    </message>
    <message>
        <source>Working out what to scout…</source>
        <translation>Ermittle, was aufzuklären ist …</translation>
    </message>
</context>
<context>
    <name>muster::OffersList</name>
    <message>
        <source>What the force may be made of</source>
        <translation>Woraus die Streitmacht bestehen darf</translation>
    </message>
    <message>
        <source>May use</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Alle anhaken</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>&amp;Keine anhaken</translation>
    </message>
    <message>
        <source>Take the &amp;Present Counts as Stock</source>
        <translation>Jetzige Anzahl als &amp;Bestand übernehmen</translation>
    </message>
</context>
<context>
    <name>muster::Opener</name>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>Nothing was recognised. Copy %1.</source>
        <translation>Nichts erkannt. Kopieren kannst du %1.</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>the files</source>
        <translation>Die Dateien</translation>
    </message>
    <message>
        <source>Read the clipboard.</source>
        <translation>Zwischenablage gelesen.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Eingelesen: %1.</translation>
    </message>
    <message>
        <source>My account</source>
        <translation>Mein Account</translation>
    </message>
    <message>
        <source>It is now your profile.</source>
        <translation>Das ist jetzt dein Profil.</translation>
    </message>
</context>
<context>
    <name>muster::PagesView</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>muster::PinButton</name>
    <message>
        <source>&amp;Compare Side by Side</source>
        <translation>Nebeneinander &amp;vergleichen</translation>
    </message>
    <message>
        <source>Go &amp;Back to the Pinned Plan</source>
        <translation>&amp;Zurück zum angehefteten Plan</translation>
    </message>
    <message>
        <source>Go Back to the Pinned Plan</source>
        <translation>Zurück zum angehefteten Plan</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Pinned: %1, now %2</source>
        <translation>Angeheftet: %1, jetzt %2</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
</context>
<context>
    <name>muster::PlanTabs</name>
    <message>
        <source>“%1” is open, but note:</source>
        <translation>„%1“ ist geöffnet, aber beachte:</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or last saved here. Overwriting it loses those changes.</source>
        <translation>%1 wurde auf dem Datenträger geändert, seit die Datei hier geöffnet oder zuletzt gespeichert wurde. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Ü&amp;berschreiben</translation>
    </message>
    <message>
        <source>Muster plan</source>
        <translation>Muster-Plan</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Keep in the Library</source>
        <translation>In der Bibliothek ablegen</translation>
    </message>
    <message>
        <source>A name for this plan:</source>
        <translation>Name für diesen Plan:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach „%1“</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Copy the File&apos;s &amp;Path</source>
        <translation>Datei&amp;pfad kopieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sc&amp;hließen</translation>
    </message>
    <message>
        <source>Close the &amp;Others</source>
        <translation>Die &amp;anderen schließen</translation>
    </message>
    <message>
        <source>Open plans</source>
        <translation>Offene Pläne</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n plan(s)?</source>
        <translation>
            <numerusform>Änderungen an %n Plan speichern?</numerusform>
            <numerusform>Änderungen an %n Plänen speichern?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::PlanView</name>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Berater</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht&#xa0;…</translation>
    </message>
    <message>
        <source>Give the results the whole width (F9)</source>
        <translation>Ergebnisse in voller Breite zeigen (F9)</translation>
    </message>
    <message>
        <source>Find the Cheapest Force That Wins</source>
        <translation>Billigste siegreiche Streitmacht suchen</translation>
    </message>
    <message>
        <source>There is nothing to pin until the battle can be fought.</source>
        <translation>Anheften geht erst, wenn der Kampf stattfinden kann.</translation>
    </message>
    <message>
        <source>There is no verdict to go on from yet.</source>
        <translation>Es gibt noch keine Prognose, an die sich anknüpfen ließe.</translation>
    </message>
    <message>
        <source>This plan starts from what battle %1 left.</source>
        <translation>Dieser Plan beginnt mit dem, was Kampf %1 übrig gelassen hat.</translation>
    </message>
    <message>
        <source>The results come back once the warning below is dealt with. Click it to go to its cause.</source>
        <translation>Die Ergebnisse erscheinen wieder, sobald die Warnung unten behoben ist. Ein Klick darauf führt zur Ursache.</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln scan(s).</source>
        <translation>
            <numerusform>%Ln Scan gelesen.</numerusform>
            <numerusform>%Ln Scans gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>%1: start a plan from the round in the replay, or else from the real result or a typical battle</source>
        <translation>%1: einen Plan aus der Runde des Replays beginnen, sonst aus dem echten Ergebnis oder einem typischen Kampf</translation>
    </message>
    <message>
        <source>This plan starts from the real result.</source>
        <translation>Dieser Plan beginnt beim echten Ergebnis.</translation>
    </message>
    <message>
        <source>This plan starts from battle %1: %2.</source>
        <translation>Dieser Plan beginnt bei Kampf %1: %2.</translation>
    </message>
    <message>
        <source>Pinned. The verdict now shows what each change gains or costs against this plan.</source>
        <translation>Angeheftet. Die Prognose zeigt jetzt, was jede Änderung gegenüber diesem Plan bringt oder kostet.</translation>
    </message>
</context>
<context>
    <name>muster::ProfileDialog</name>
    <message>
        <source>My Profile</source>
        <translation>Mein Profil</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>My account</source>
        <translation>Mein Account</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change the Profile</source>
        <translation>Profil ändern</translation>
    </message>
    <message>
        <source>New plans start from it. Another name makes another profile; the Library tab switches between them.</source>
        <translation>Neue Pläne gehen davon aus. Ein anderer Name ergibt ein weiteres Profil; in der Bibliothek wechselst du zwischen ihnen.</translation>
    </message>
</context>
<context>
    <name>muster::RanksView</name>
    <message>
        <source>Both sides</source>
        <translation>Beide Seiten</translation>
    </message>
</context>
<context>
    <name>muster::RecordsBox</name>
    <message>
        <source>One to a line: %1.</source>
        <translation>Je Zeile ein Eintrag: %1.</translation>
    </message>
</context>
<context>
    <name>muster::ReplayTab</name>
    <message>
        <source>Search the log</source>
        <translation>Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Steps of this event</source>
        <translation>Schritte dieses Ereignisses</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Any of the battles that the odds counted, by its number</source>
        <translation>Einer der Kämpfe, die in die Chancen eingingen, nach seiner Nummer</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Chart the win chance from each round on</source>
        <translation>Die Siegchance ab jeder Runde als Diagramm zeigen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Whose events</source>
        <translation>Wessen Ereignisse</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle Einheiten</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s) found.</source>
        <translation>
            <numerusform>%Ln Ereignis gefunden.</numerusform>
            <numerusform>%Ln Ereignisse gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a shot in the log to see its rolls and every step of its damage.</source>
        <translation>Wähle einen Schuss im Protokoll, um seine Würfe und jeden Schritt des Schadens zu sehen.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>The totals of each round, who fell to whom, and each unit&apos;s damage</source>
        <translation>Die Summen jeder Runde, wer durch wen fiel, und der Schaden jeder Einheit</translation>
    </message>
    <message>
        <source>Nobody was hurt in this battle.</source>
        <translation>In diesem Kampf kam niemand zu Schaden.</translation>
    </message>
</context>
<context>
    <name>muster::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken&#xa0;…</translation>
    </message>
    <message>
        <source>A short summary is on the clipboard.</source>
        <translation>Eine Kurzfassung liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Ganze Seite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Waiting for the odds to settle…</source>
        <translation>Warten, bis die Chancen feststehen&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>US-Letter</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Deine Notizen</translation>
    </message>
    <message>
        <source>Your notes. They are saved with the plan.</source>
        <translation>Deine Notizen. Sie werden mit dem Plan gespeichert.</translation>
    </message>
    <message>
        <source>Change the Notes</source>
        <translation>Notizen ändern</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Move the section up</source>
        <translation>Abschnitt nach oben</translation>
    </message>
    <message>
        <source>Move the section down</source>
        <translation>Abschnitt nach unten</translation>
    </message>
    <message>
        <source>Usual sections</source>
        <translation>Übliche Abschnitte</translation>
    </message>
    <message>
        <source>A few lines for a chat</source>
        <translation>Ein paar Zeilen für einen Chat</translation>
    </message>
    <message>
        <source>Save P&amp;DF…</source>
        <translation>P&amp;DF speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy As</source>
        <translation>&amp;Kopieren als</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Speichern als</translation>
    </message>
    <message>
        <source>Working out the rest…</source>
        <translation>Der Rest wird berechnet…</translation>
    </message>
    <message>
        <source>Copied %L1 characters. A message on Discord holds %L2.</source>
        <translation>%L1 Zeichen kopiert. Eine Nachricht auf Discord fasst %L2.</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Der Bericht ist in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>muster::ResultTabs</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>muster::ResultView</name>
    <message>
        <source>What each unit has left</source>
        <translation>Was jede Einheit übrig hat</translation>
    </message>
</context>
<context>
    <name>muster::RosterGridModel</name>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Change Cells</source>
        <translation>Zellen ändern</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>It can hardly hit at this range. Change the range or its weapon.</source>
        <translation>Auf diese Distanz trifft sie kaum. Ändere die Distanz oder ihre Waffe.</translation>
    </message>
</context>
<context>
    <name>muster::RosterModel</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>muster::RosterPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;One More</source>
        <translation>Eins &amp;mehr</translation>
    </message>
    <message>
        <source>One Fe&amp;wer</source>
        <translation>Eins weni&amp;ger</translation>
    </message>
    <message>
        <source>&amp;Bench or Bring Back</source>
        <translation>In Reser&amp;ve stellen oder zurückholen</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>Keep the &amp;Group in the Library</source>
        <translation>Gru&amp;ppe in der Bibliothek ablegen</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>&amp;Seiten tauschen</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Forces as a &amp;Grid</source>
        <translation>Streitkräfte als Ta&amp;belle</translation>
    </message>
    <message>
        <source>&amp;Split into Single Units</source>
        <translation>In einzelne Einheiten &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Kit</source>
        <translation>Ausrüstungssat&amp;z</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Satz</translation>
    </message>
</context>
<context>
    <name>muster::SectionsList</name>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
</context>
<context>
    <name>muster::SolverPage</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Geringste Kosten</translation>
    </message>
    <message>
        <source>Least losses</source>
        <translation>Geringste Verluste</translation>
    </message>
    <message>
        <source>Most profit</source>
        <translation>Größter Gewinn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>For your side</source>
        <translation>Für deine Seite</translation>
    </message>
    <message>
        <source>For the enemy</source>
        <translation>Für den Gegner</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Tick the rows or types that the force may be made of.</source>
        <translation>Hake die Zeilen oder Typen an, aus denen die Streitmacht bestehen darf.</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Übernommen: %1</translation>
    </message>
    <message>
        <source>Apply Force</source>
        <translation>Streitmacht übernehmen</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Art der Änderung</translation>
    </message>
    <message>
        <source>Units only</source>
        <translation>Nur Einheiten</translation>
    </message>
    <message>
        <source>All the loot</source>
        <translation>Ganze Beute</translation>
    </message>
    <message>
        <source>Most with debris</source>
        <translation>Gewinn mit Trümmern</translation>
    </message>
    <message>
        <source>With equipment</source>
        <translation>Mit Ausrüstung</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Nur %1</translation>
    </message>
</context>
<context>
    <name>muster::Stage</name>
    <message>
        <source>The forces at this moment</source>
        <translation>Die Streitkräfte in diesem Moment</translation>
    </message>
    <message>
        <source>All there is</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>What attackers know</source>
        <translation>Sicht der Angreifer</translation>
    </message>
    <message>
        <source>What defenders know</source>
        <translation>Sicht der Verteidiger</translation>
    </message>
    <message>
        <source>Whose knowledge the map and the log show</source>
        <translation>Wessen Wissen Karte und Protokoll zeigen</translation>
    </message>
</context>
<context>
    <name>muster::StockModel</name>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>%1: more are in use than you own.</source>
        <translation>%1: Es sind mehr im Einsatz, als du besitzt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Besitz</translation>
    </message>
</context>
<context>
    <name>muster::StockPanel</name>
    <message>
        <source>Count and name, then Enter</source>
        <translation>Anzahl und Name, dann Enter</translation>
    </message>
    <message>
        <source>Type what you own, or paste a table. Once the list has any equipment, or any units, advice takes you to own no other.</source>
        <translation>Tippe ein, was du besitzt, oder füge eine Tabelle ein. Sobald die Liste Ausrüstung oder Einheiten nennt, geht der Rat davon aus, dass du keine anderen hast.</translation>
    </message>
    <message>
        <source>Share out what you own, within the budget, for the best chance to win</source>
        <translation>Deinen Besitz im Rahmen des Budgets für die beste Siegchance verteilen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>&amp;Paste a Table</source>
        <translation>&amp;Tabelle einfügen</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>Dateien &amp;importieren&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Add What Is in Use</source>
        <translation>&amp;Genutztes hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Keep in the Library…</source>
        <translation>In der &amp;Bibliothek ablegen…</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Name in der Bibliothek:</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>These were left out of the list.</source>
        <translation>Dies wurde nicht in die Liste übernommen.</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Working… Cancel</source>
        <translation>Rechnet… Abbrechen</translation>
    </message>
</context>
<context>
    <name>muster::SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>Variieren:</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Choose two different fields.</source>
        <translation>Wähle zwei verschiedene Felder.</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Übernommen: %1</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Chance and losses</source>
        <translation>Chance und Verluste</translation>
    </message>
</context>
<context>
    <name>muster::TableView</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>Tabelle &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>Als CSV &amp;exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>CSV-Tabelle</translation>
    </message>
</context>
<context>
    <name>muster::TargetsTab</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Pick from the hangar</source>
        <translation>Aus dem Hangar wählen</translation>
    </message>
    <message>
        <source>Fill My Slots</source>
        <translation>Slots füllen</translation>
    </message>
    <message>
        <source>Copy any number of espionage reports in the game, and press Ctrl+V here.</source>
        <translation>Kopiere im Spiel beliebig viele Spionageberichte und drücke hier Strg+V.</translation>
    </message>
    <message>
        <source>Set your force against several enemies at once. Add takes this plan&apos;s enemy, and those that you have kept in the library.</source>
        <translation>Stelle deine Truppe mehreren Gegnern zugleich gegenüber. „Hinzufügen“ nimmt den Gegner dieses Plans und die aus deiner Bibliothek.</translation>
    </message>
    <message>
        <source>Share the hangar over your fleet slots, for the most profit</source>
        <translation>Den Hangar mit dem größten Gewinn auf deine Flottenslots verteilen</translation>
    </message>
    <message>
        <source>Set out from</source>
        <translation>Start von</translation>
    </message>
    <message>
        <source>Find the most profitable force for each target. Otherwise your fleet is sent as it is.</source>
        <translation>Für jedes Ziel die lohnendste Flotte suchen. Sonst fliegt deine Flotte, wie sie ist.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Meet It Earlier</source>
        <translation>Früher treffen</translation>
    </message>
    <message>
        <source>Meet It Later</source>
        <translation>Später treffen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>This Plan&apos;s &amp;Enemy</source>
        <translation>Den &amp;Gegner dieses Plans</translation>
    </message>
    <message>
        <source>&amp;All from the Library</source>
        <translation>&amp;Alle aus der Bibliothek</translation>
    </message>
    <message>
        <source>The scans are in the table, but note:</source>
        <translation>Die Scans stehen in der Tabelle, aber beachte:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>%L1 of %L2 are rated.</source>
        <translation>%L1 von %L2 sind bewertet.</translation>
    </message>
    <message>
        <source>Selecting a line makes it the enemy in every other tab.</source>
        <translation>Eine gewählte Zeile wird in allen anderen Reitern zum Gegner.</translation>
    </message>
</context>
<context>
    <name>muster::Transport</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Position in the battle</source>
        <translation>Position im Kampf</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>Tempo %1×</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Pause (F5)</source>
        <translation>Pause (F5)</translation>
    </message>
    <message>
        <source>Play (F5)</source>
        <translation>Abspielen (F5)</translation>
    </message>
</context>
<context>
    <name>muster::TurningPage</name>
    <message>
        <source>Click the chart to see that moment in the replay.</source>
        <translation>Klicke ins Diagramm, um diesen Moment im Replay zu sehen.</translation>
    </message>
    <message>
        <source>Show in Replay</source>
        <translation>Im Replay zeigen</translation>
    </message>
</context>
<context>
    <name>muster::VariablePicker</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
</context>
<context>
    <name>muster::VerdictBar</name>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Noch keine Prognose</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet&#xa0;…</translation>
    </message>
</context>
<context>
    <name>muster::WeaponsModel</name>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
</context>
<context>
    <name>muster::WeaponsTable</name>
    <message>
        <source>Nothing passes the search and the filters.</source>
        <translation>Nichts passt zur Suche und zu den Filtern.</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>%1 M</source>
        <translation>%1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>%1 bn</source>
        <translation>%1&#xa0;Mrd.</translation>
    </message>
    <message>
        <source>%1 tn</source>
        <translation>%1&#xa0;Bio.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1&#xa0;h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1&#xa0;min</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>objective</name>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Deny profit</source>
        <translation>Gewinn verwehren</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>%1 to %2 %</source>
        <translation>%1 bis %2&#xa0;%</translation>
    </message>
    <message>
        <source>±%1</source>
        <translation>±%1</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message>
        <source>Exact, not sampled</source>
        <translation>Exakt, keine Stichprobe</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s), seed %1</source>
        <translation>
            <numerusform>%n Kampf, Seed %1</numerusform>
            <numerusform>%n Kämpfe, Seed %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, refining…</source>
        <translation>%1, wird verfeinert&#xa0;…</translation>
    </message>
    <message>
        <source>%1, stopped</source>
        <translation>%1, gestoppt</translation>
    </message>
    <message>
        <source>%1, cut short</source>
        <translation>%1, vorzeitig beendet</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(exakt)</translation>
    </message>
    <message>
        <source>You lose %1 of %2</source>
        <translation>Du verlierst %1 von %2</translation>
    </message>
    <message>
        <source>They lose %1 of %2</source>
        <translation>Gegner verliert %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Attackers lost, of %1</source>
        <translation>Angreifer verloren, von %1</translation>
    </message>
    <message>
        <source>Defenders lost, of %1</source>
        <translation>Verteidiger verloren, von %1</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Length of the battle</source>
        <translation>Dauer des Kampfes</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>Losses and figures</source>
        <translation>Verluste und Kennzahlen</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Half the 95 % interval of the mean</source>
        <translation>Halbes 95-%-Intervall des Mittelwerts</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>0 for no, 1 for yes</source>
        <translation>0 für nein, 1 für ja</translation>
    </message>
    <message>
        <source>Chance of at least this</source>
        <translation>Chance auf mindestens so viel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 von %2 gewonnen</translation>
    </message>
    <message>
        <source>%1 of %2 lost</source>
        <translation>%1 von %2 verloren</translation>
    </message>
    <message>
        <source>%1 of %2 drawn</source>
        <translation>%1 von %2 unentschieden</translation>
    </message>
    <message>
        <source>%1, each within %2</source>
        <translation>%1, jeweils binnen %2</translation>
    </message>
    <message>
        <source>%1, each by round %2</source>
        <translation>%1, jeweils bis Runde %2</translation>
    </message>
    <message>
        <source>From %1 to %2, by what is unknown</source>
        <translation>Von %1 bis %2, je nach den Unbekannten</translation>
    </message>
    <message>
        <source>%1 left, of %2</source>
        <translation>%1 übrig, von %2</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Angreifer siegen</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Verteidiger siegen</translation>
    </message>
    <message>
        <source>Calculated, not sampled</source>
        <translation>Berechnet, keine Stichprobe</translation>
    </message>
</context>
<context>
    <name>ogame</name>
    <message>
        <source>shields fall in whole percents</source>
        <translation>Schilde sinken in ganzen Prozent</translation>
    </message>
    <message>
        <source>Shields fall in whole percents, and the fraction of a shot is wasted. Some simulators take them point for point, which can turn a battle against Deathstars.</source>
        <translation>Schilde sinken in ganzen Prozent, der Rest eines Schusses verfällt. Manche Simulatoren ziehen Punkt für Punkt ab, was einen Kampf gegen Todessterne kippen kann.</translation>
    </message>
    <message>
        <source>shields fall point for point</source>
        <translation>Schilde sinken Punkt für Punkt</translation>
    </message>
    <message>
        <source>Shields fall point for point. Most simulators take them in whole percents, which can turn a battle against Deathstars.</source>
        <translation>Schilde sinken Punkt für Punkt. Die meisten Simulatoren ziehen ganze Prozent ab, was einen Kampf gegen Todessterne kippen kann.</translation>
    </message>
    <message>
        <source>a 1 % shot bounces</source>
        <translation>ein 1-%-Schuss prallt ab</translation>
    </message>
    <message>
        <source>A shot of exactly 1 % of the full shield bounces.</source>
        <translation>Ein Schuss von genau 1&#xa0;% des vollen Schilds prallt ab.</translation>
    </message>
    <message>
        <source>a 1 % shot counts</source>
        <translation>ein 1-%-Schuss zählt</translation>
    </message>
    <message>
        <source>A shot of exactly 1 % of the full shield counts.</source>
        <translation>Ein Schuss von genau 1&#xa0;% des vollen Schilds zählt.</translation>
    </message>
    <message>
        <source>A shot that bounces still rolls for an explosion.</source>
        <translation>Auch bei einem abprallenden Schuss wird auf Explosion gewürfelt.</translation>
    </message>
    <message>
        <source>A shot that bounces does not roll for an explosion.</source>
        <translation>Bei einem abprallenden Schuss wird nicht auf Explosion gewürfelt.</translation>
    </message>
    <message>
        <source>The Deathstar&apos;s rapid fire: %1.</source>
        <translation>Rapidfire des Todessterns: %1.</translation>
    </message>
    <message>
        <source>A General&apos;s Light Fighter destroys a Deathstar outright in %1 of battles.</source>
        <translation>In %1 der Kämpfe zerstört ein Leichter Jäger eines Generals einen Todesstern auf einen Schlag.</translation>
    </message>
    <message>
        <source>%1 debris</source>
        <translation>%1 ins Trümmerfeld</translation>
    </message>
    <message>
        <source>%1. The real odds may be far worse.</source>
        <translation>%1. Die echten Chancen können viel schlechter sein.</translation>
    </message>
    <message>
        <source>75 % loot</source>
        <translation>75&#xa0;% Beute</translation>
    </message>
    <message>
        <source>A Discoverer takes 75 % from an inactive player.</source>
        <translation>Ein Entdecker erbeutet bei einem inaktiven Spieler 75&#xa0;%.</translation>
    </message>
    <message>
        <source>retreat at %1 : 1</source>
        <translation>Rückzug bei %1 : 1</translation>
    </message>
    <message>
        <source>no retreat at %1 : 1</source>
        <translation>kein Rückzug bei %1 : 1</translation>
    </message>
    <message>
        <source>The fleets stand at %1 : 1. From 5 : 1, or 3 : 1 with an Admiral, the ships of an active player under 500,000 points may flee. %2</source>
        <translation>Die Flotten stehen %1&#xa0;:&#xa0;1. Ab 5&#xa0;:&#xa0;1, mit Admiral ab 3&#xa0;:&#xa0;1, können die Schiffe eines aktiven Spielers unter 500.000 Punkten fliehen. %2</translation>
    </message>
    <message>
        <source>Here they do.</source>
        <translation>Hier fliehen sie.</translation>
    </message>
    <message>
        <source>Here they stay.</source>
        <translation>Hier bleiben sie.</translation>
    </message>
    <message>
        <source>no fuel</source>
        <translation>ohne Treibstoff</translation>
    </message>
    <message>
        <source>Fuel and flight time are left out until both the fleet and its target have coordinates.</source>
        <translation>Treibstoff und Flugzeit fehlen, bis Flotte und Ziel Koordinaten haben.</translation>
    </message>
    <message>
        <source>The game&apos;s combat code is not published. Fleets fire in their order and units by the game&apos;s ids; a shot that breaks a shield spills at once; all six rounds are fought; defences hit by missiles are not repaired.</source>
        <translation>Der Kampfcode des Spiels ist nicht veröffentlicht. Flotten feuern in ihrer Reihenfolge, Einheiten nach den IDs des Spiels; ein Schuss, der einen Schild bricht, schlägt sofort durch; alle sechs Runden werden gekämpft; von Raketen getroffene Verteidigung wird nicht repariert.</translation>
    </message>
    <message>
        <source>Missiles strike, and no fleet follows</source>
        <translation>Raketen schlagen ein, keine Flotte folgt</translation>
    </message>
    <message>
        <source>destroyed by a General&apos;s lucky Light Fighter</source>
        <translation>durch Glückstreffer eines Leichten Jägers des Generals zerstört</translation>
    </message>
    <message>
        <source>launched</source>
        <translation>abgefeuert</translation>
    </message>
    <message>
        <source>spent, each on one missile</source>
        <translation>verbraucht, jede für eine Rakete</translation>
    </message>
    <message>
        <source>destroyed by missiles</source>
        <translation>durch Raketen zerstört</translation>
    </message>
    <message>
        <source>Loot: %1</source>
        <translation>Beute: %1</translation>
    </message>
    <message>
        <source>Debris made: %1</source>
        <translation>Trümmerfeld: %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Losses, before repair</source>
        <translation>Verluste vor Reparatur</translation>
    </message>
    <message>
        <source>Losses, after repair</source>
        <translation>Verluste nach Reparatur</translation>
    </message>
    <message>
        <source>Fuel ≈</source>
        <translation>Treibstoff ≈</translation>
    </message>
    <message>
        <source>Taken by Reapers</source>
        <translation>Von Reapern abgebaut</translation>
    </message>
    <message>
        <source>Wreck field, ships</source>
        <translation>Wrackfeld, Schiffe</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Gewinn mit Trümmerfeld</translation>
    </message>
    <message>
        <source>Debris left in the field</source>
        <translation>Rest im Trümmerfeld</translation>
    </message>
    <message>
        <source>Recyclers needed</source>
        <translation>Nötige Recycler</translation>
    </message>
    <message>
        <source>Moon chance</source>
        <translation>Mondchance</translation>
    </message>
    <message>
        <source>Its diameter, in km</source>
        <translation>Monddurchmesser in km</translation>
    </message>
    <message>
        <source>Large Cargo needed</source>
        <translation>Nötige Große Transporter</translation>
    </message>
    <message>
        <source>or Small Cargo</source>
        <translation>oder Kleine Transporter</translation>
    </message>
    <message>
        <source>Flight, one way</source>
        <translation>Flugzeit, einfach</translation>
    </message>
    <message>
        <source>Missiles&apos; flight</source>
        <translation>Flugzeit der Raketen</translation>
    </message>
    <message>
        <source>Loot of %1</source>
        <translation>Beute von %1</translation>
    </message>
    <message>
        <source>Unknown, and not in these odds: %1</source>
        <translation>Unbekannt und nicht eingerechnet: %1</translation>
    </message>
    <message>
        <source>The scan did not reveal: %1. Only what is entered fights, so the real odds may be far worse. Scan with more probes, or enter a guess.</source>
        <translation>Der Scan zeigte nicht: %1. Es kämpft nur, was eingetragen ist; die echten Chancen können also viel schlechter sein. Spioniere mit mehr Sonden oder trage eine Schätzung ein.</translation>
    </message>
    <message>
        <source>The game allows %1 fleets a side. Remove or merge some.</source>
        <translation>Das Spiel erlaubt %1 Flotten je Seite. Entferne einige oder lege sie zusammen.</translation>
    </message>
    <message>
        <source>fights at levels %1 / %2 / %3</source>
        <translation>kämpft mit den Stufen %1 / %2 / %3</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Rapidfire</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>For the types in this plan, against any target.</source>
        <translation>Für die Typen in diesem Plan, gegen jedes Ziel.</translation>
    </message>
    <message>
        <source>%1 × %2 for level %3 and lifeforms</source>
        <translation>%1 × %2 für Stufe %3 und Lebensformen</translation>
    </message>
    <message>
        <source>%1 × %2 for level %3</source>
        <translation>%1 × %2 für Stufe %3</translation>
    </message>
    <message>
        <source>cannot fly, and stays at home</source>
        <translation>kann nicht fliegen und bleibt daheim</translation>
    </message>
    <message>
        <source>It cannot fly, and only the first defender owns the planet. Move it there.</source>
        <translation>Die Einheit kann nicht fliegen, und der Planet gehört nur dem ersten Verteidiger. Verschiebe sie dorthin.</translation>
    </message>
    <message>
        <source>takes no part in the fleet battle</source>
        <translation>nimmt nicht am Flottenkampf teil</translation>
    </message>
    <message>
        <source>flees before the battle</source>
        <translation>flieht vor dem Kampf</translation>
    </message>
    <message numerus="yes">
        <source>Its missiles reach %n system(s) within their galaxy, and the target is further. Launch them from nearer.</source>
        <translation>
            <numerusform>Die Raketen reichen in ihrer Galaxie %n System weit, das Ziel liegt weiter weg. Starte sie näher am Ziel.</numerusform>
            <numerusform>Die Raketen reichen in ihrer Galaxie %n Systeme weit, das Ziel liegt weiter weg. Starte sie näher am Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” are not coordinates, so flight and fuel are left out. Write them like 1:100:8.</source>
        <translation>„%1“ sind keine Koordinaten, daher fehlen Flugzeit und Treibstoff. Schreibe sie wie 1:100:8.</translation>
    </message>
    <message>
        <source>This fleet&apos;s speed moves in steps of %1. Choose one of those.</source>
        <translation>Die Geschwindigkeit dieser Flotte lässt sich nur in Schritten von %1 einstellen. Wähle einen solchen Wert.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Combustion</source>
        <translation>Verbrennung</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Hyperraum</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>0 for a ship that cannot fly.</source>
        <translation>0 für ein Schiff, das nicht fliegen kann.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Treibstoff</translation>
    </message>
    <message>
        <source>Before research</source>
        <translation>Ohne Forschung</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>A tenth of the structural integrity.</source>
        <translation>Ein Zehntel der Strukturpunkte.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Laderaum</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Lifeform bonuses</source>
        <translation>Lebensform-Boni</translation>
    </message>
    <message>
        <source>Fuel saved</source>
        <translation>Treibstoff gespart</translation>
    </message>
    <message>
        <source>Research and class</source>
        <translation>Forschung und Klasse</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Shielding</source>
        <translation>Schilde</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Hyperspace Technology, which adds to cargo holds.</source>
        <translation>Hyperraumtechnik; sie vergrößert den Laderaum.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Kollektor</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Discoverer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Alliance</source>
        <translation>Allianz</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>Traders</source>
        <translation>Händler</translation>
    </message>
    <message>
        <source>Researchers</source>
        <translation>Forscher</translation>
    </message>
    <message>
        <source>Levels already include class bonuses</source>
        <translation>Stufen enthalten schon Klassenboni</translation>
    </message>
    <message>
        <source>Class booster</source>
        <translation>Klassenverstärker</translation>
    </message>
    <message>
        <source>On the planet</source>
        <translation>Auf dem Planeten</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Rohstoffe</translation>
    </message>
    <message>
        <source>What the scan did not reveal. Untick it once you have entered it.</source>
        <translation>Was der Scan nicht gezeigt hat. Entferne den Haken, sobald du es eingetragen hast.</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingenieur</translation>
    </message>
    <message>
        <source>Has a moon</source>
        <translation>Hat einen Mond</translation>
    </message>
    <message>
        <source>Space Dock</source>
        <translation>Raumdock</translation>
    </message>
    <message>
        <source>Moon bonus</source>
        <translation>Mondbonus</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>Recycling</translation>
    </message>
    <message>
        <source>The share of the debris that a Rock&apos;tal building takes.</source>
        <translation>Der Anteil der Trümmer, den ein Gebäude der Rock’tal einsammelt.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>such as 1:100:8</source>
        <translation>z.&#xa0;B. 1:100:8</translation>
    </message>
    <message>
        <source>At the moon</source>
        <translation>Am Mond</translation>
    </message>
    <message>
        <source>Hyper drive</source>
        <translation>Hyperantrieb</translation>
    </message>
    <message>
        <source>Holds, hours</source>
        <translation>Haltezeit, Std.</translation>
    </message>
    <message>
        <source>For an ally who holds at the planet.</source>
        <translation>Für einen Verbündeten, der am Planeten hält.</translation>
    </message>
    <message>
        <source>Goods aboard</source>
        <translation>Ladung an Bord</translation>
    </message>
    <message>
        <source>This attack</source>
        <translation>Dieser Angriff</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>50 % as a rule, 75 % from an honourable target and 100 % from a bandit.</source>
        <translation>In der Regel 50&#xa0;%, bei einem ehrenhaften Ziel 75&#xa0;% und bei einem Banditen 100&#xa0;%.</translation>
    </message>
    <message>
        <source>Missiles at</source>
        <translation>Raketenziel</translation>
    </message>
    <message>
        <source>The defender&apos;s ships flee</source>
        <translation>Schiffe des Verteidigers fliehen</translation>
    </message>
    <message>
        <source>A tactical retreat. The ratio is under the assumptions.</source>
        <translation>Ein taktischer Rückzug. Das Verhältnis steht bei den Annahmen.</translation>
    </message>
    <message>
        <source>Universe</source>
        <translation>Universum</translation>
    </message>
    <message>
        <source>Ship debris</source>
        <translation>Flotte ins TF</translation>
    </message>
    <message>
        <source>Defence debris</source>
        <translation>Verteidigung ins TF</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Reapers take</source>
        <translation>Reaper-Anteil</translation>
    </message>
    <message>
        <source>Deuterium in debris</source>
        <translation>Deuterium im Trümmerfeld</translation>
    </message>
    <message>
        <source>Probe cargo</source>
        <translation>Sonden mit Laderaum</translation>
    </message>
    <message>
        <source>Cargo a level</source>
        <translation>Laderaum je Stufe</translation>
    </message>
    <message>
        <source>What each level of Hyperspace Technology adds.</source>
        <translation>Was jede Stufe Hyperraumtechnik hinzufügt.</translation>
    </message>
    <message>
        <source>Wreck field from</source>
        <translation>Wrackfeld ab</translation>
    </message>
    <message>
        <source>and fleet share</source>
        <translation>und Flottenanteil</translation>
    </message>
    <message>
        <source>Fleet speed</source>
        <translation>Flottentempo</translation>
    </message>
    <message>
        <source>Fuel use</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Galaxies</source>
        <translation>Galaxien</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>Round galaxies</source>
        <translation>Runde Galaxien</translation>
    </message>
    <message>
        <source>Round systems</source>
        <translation>Runde Systeme</translation>
    </message>
    <message>
        <source>Skipped systems</source>
        <translation>Ignorierte Systeme</translation>
    </message>
    <message>
        <source>Empty or inactive systems on the way, where the universe leaves those out.</source>
        <translation>Leere oder inaktive Systeme auf dem Weg, falls das Universum sie nicht mitzählt.</translation>
    </message>
    <message>
        <source>General saves</source>
        <translation>General spart</translation>
    </message>
    <message>
        <source>Where simulators disagree</source>
        <translation>Wo Simulatoren uneins sind</translation>
    </message>
    <message>
        <source>Shields fall</source>
        <translation>Schilde sinken</translation>
    </message>
    <message>
        <source>In whole percents</source>
        <translation>In ganzen Prozent</translation>
    </message>
    <message>
        <source>Point for point</source>
        <translation>Punkt für Punkt</translation>
    </message>
    <message>
        <source>A 1 % shot</source>
        <translation>Ein 1-%-Schuss</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Prallt ab</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>Deathstar</source>
        <translation>Todesstern</translation>
    </message>
    <message>
        <source>250 against probes</source>
        <translation>250 gegen Sonden</translation>
    </message>
    <message>
        <source>1,250, as in version 7</source>
        <translation>1.250, wie in Version 7</translation>
    </message>
    <message>
        <source>Its rapid fire against probes, satellites and Crawlers.</source>
        <translation>Sein Rapidfire gegen Sonden, Satelliten und Crawler.</translation>
    </message>
    <message>
        <source>A bounce can set off an explosion</source>
        <translation>Abpraller können Explosion auslösen</translation>
    </message>
    <message>
        <source>Lucky fighter</source>
        <translation>Glückstreffer</translation>
    </message>
    <message>
        <source>The chance that an attacking General&apos;s Light Fighter destroys a Deathstar outright. One clone of the game uses 0.1 %.</source>
        <translation>Die Chance, dass ein Leichter Jäger eines angreifenden Generals einen Todesstern auf einen Schlag zerstört. Ein Klon des Spiels nimmt 0,1&#xa0;%.</translation>
    </message>
    <message>
        <source>OGame</source>
        <translation>OGame</translation>
    </message>
    <message>
        <source>Copy an espionage report in the game, and press Ctrl+V here.

Then type your ships under the attackers, or paste your fleet&apos;s API string. The odds appear as soon as a ship is on its way.</source>
        <translation>Kopiere im Spiel einen Spionagebericht und drücke hier Strg+V.

Trage dann deine Schiffe bei den Angreifern ein oder füge den API-String deiner Flotte ein. Die Chancen erscheinen, sobald ein Schiff unterwegs ist.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Verteidigungsanlagen</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Raketen</translation>
    </message>
    <message>
        <source>Rapid fire goes on when no enemy is left alive, as in reports up to 2020.</source>
        <translation>Rapidfire geht weiter, wenn kein Gegner mehr lebt, wie in Berichten bis 2020.</translation>
    </message>
    <message>
        <source>Rapid fire stops when no enemy is left alive, as a report of 2024 suggests.</source>
        <translation>Rapidfire endet, wenn kein Gegner mehr lebt, wie ein Bericht von 2024 nahelegt.</translation>
    </message>
    <message>
        <source>One percentage of each type of defence is repaired, drawn evenly within 10 points of the repair share. Under 10 losses, each unit has its own chance.</source>
        <translation>Von jedem Verteidigungstyp wird ein Prozentsatz repariert, gleichmäßig gezogen innerhalb von 10 Punkten um den Reparaturanteil. Unter 10 Verlusten hat jede Einheit ihre eigene Chance.</translation>
    </message>
    <message>
        <source>Each destroyed defence has its own chance of repair.</source>
        <translation>Jede zerstörte Verteidigungsanlage hat ihre eigene Chance auf Reparatur.</translation>
    </message>
    <message>
        <source>In this universe ships leave %1 as debris and defences %2; %3 of the destroyed defences are repaired on average; Reapers take up to %4.</source>
        <translation>In diesem Universum gehen Schiffe zu %1 und Verteidigung zu %2 ins Trümmerfeld; im Mittel werden %3 der zerstörten Verteidigung repariert; Reaper bauen bis zu %4 ab.</translation>
    </message>
    <message>
        <source>food is loaded first</source>
        <translation>Nahrung wird zuerst geladen</translation>
    </message>
    <message>
        <source>Food is loaded first, takes room from the rest, and counts for nothing in the profit.</source>
        <translation>Nahrung wird zuerst geladen, nimmt dem Rest Laderaum und zählt nicht zum Gewinn.</translation>
    </message>
    <message>
        <source>the Refractor multiplies the moon chance</source>
        <translation>der Refraktor multipliziert die Mondchance</translation>
    </message>
    <message>
        <source>The moon chance is an estimate: the Supra Refractor is taken to multiply it, where one guide adds half a point a level.</source>
        <translation>Die Mondchance ist geschätzt: Der Supra-Refraktor multipliziert sie hier, während ein Leitfaden je Stufe einen halben Punkt addiert.</translation>
    </message>
    <message>
        <source>no system is skipped</source>
        <translation>kein System wird ignoriert</translation>
    </message>
    <message>
        <source>In this universe flights skip empty or inactive systems. Enter how many lie on the way, or time and fuel may be too high.</source>
        <translation>In diesem Universum ignorieren Flüge leere oder inaktive Systeme. Trage ein, wie viele auf dem Weg liegen, sonst können Zeit und Treibstoff zu hoch sein.</translation>
    </message>
    <message>
        <source>%1. They can turn a battle: enter them, or paste the report from the game&apos;s API.</source>
        <translation>%1. Sie können einen Kampf wenden: Trage sie ein oder füge den Bericht aus der API des Spiels ein.</translation>
    </message>
    <message>
        <source>Fuel follows the game&apos;s fleet page. How the discounts of classes and lifeforms combine is assumed. A General saves %1.</source>
        <translation>Der Treibstoff folgt der Flottenseite des Spiels. Wie die Rabatte von Klassen und Lebensformen zusammenwirken, ist angenommen. Ein General spart %1.</translation>
    </message>
    <message>
        <source>Other loading priorities of the fleet page than food first are left out. A wreck field is not counted as profit.</source>
        <translation>Andere Ladeprioritäten der Flottenseite als Nahrung zuerst bleiben unberücksichtigt. Ein Wrackfeld zählt nicht als Gewinn.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nahrung</translation>
    </message>
    <message>
        <source>This universe has no allied combat, so only one fleet fights on a side. Remove the others.</source>
        <translation>In diesem Universum gibt es keinen Verbandsangriff; je Seite kämpft nur eine Flotte. Entferne die anderen.</translation>
    </message>
    <message>
        <source>The player&apos;s total for each type, in percent. It holds whenever that type is fielded.</source>
        <translation>Die Summe des Spielers für jeden Typ, in Prozent. Sie gilt, wann immer der Typ antritt.</translation>
    </message>
    <message>
        <source>lifeforms +%1</source>
        <translation>Lebensformen +%1</translation>
    </message>
    <message>
        <source>the defences of %1</source>
        <translation>die Verteidigung von %1</translation>
    </message>
    <message>
        <source>No lifeform bonuses were seen for %1</source>
        <translation>Keine Lebensform-Boni gesehen für %1</translation>
    </message>
    <message>
        <source>%1, less a point that the server loses in rounding</source>
        <translation>%1, abzüglich eines Punkts, den der Server beim Runden verliert</translation>
    </message>
    <message>
        <source>Structural integrity</source>
        <translation>Strukturpunkte</translation>
    </message>
    <message>
        <source>The lifeform bonus to what the class gives: levels, speed, cargo and fuel.</source>
        <translation>Der Lebensform-Bonus auf das, was die Klasse gibt: Stufen, Tempo, Laderaum und Treibstoff.</translation>
    </message>
    <message>
        <source>Lifeform bonuses were not seen</source>
        <translation>Lebensform-Boni nicht gesehen</translation>
    </message>
    <message>
        <source>What was imported cannot show them. Untick it if this player has none.</source>
        <translation>Das Importierte kann sie nicht zeigen. Entferne den Haken, wenn dieser Spieler keine hat.</translation>
    </message>
    <message>
        <source>Its missiles stay in the silo</source>
        <translation>Raketen bleiben im Silo</translation>
    </message>
    <message>
        <source>Debris in orbit</source>
        <translation>Altes TF</translation>
    </message>
    <message>
        <source>The field that is there already. It takes Recyclers, but is no profit of this battle and makes no moon.</source>
        <translation>Das Feld, das schon da ist. Es braucht Recycler, ist aber kein Gewinn dieses Kampfs und bringt keinen Mond.</translation>
    </message>
    <message>
        <source>Points added to the moon chance by events.</source>
        <translation>Prozentpunkte, um die Events die Mondchance erhöhen.</translation>
    </message>
    <message>
        <source>Refractor</source>
        <translation>Refraktor</translation>
    </message>
    <message>
        <source>The Supra Refractor multiplies a moon&apos;s chance and size by 0.5 % a level.</source>
        <translation>Der Supra-Refraktor erhöht Chance und Größe eines Monds um 0,5&#xa0;% je Stufe.</translation>
    </message>
    <message>
        <source>The universe has classes</source>
        <translation>Das Universum hat Klassen</translation>
    </message>
    <message>
        <source>Collector&apos;s speed</source>
        <translation>Kollektor: Tempo</translation>
    </message>
    <message>
        <source>Collector&apos;s cargo</source>
        <translation>Kollektor: Fracht</translation>
    </message>
    <message>
        <source>General&apos;s speed</source>
        <translation>General: Tempo</translation>
    </message>
    <message>
        <source>General&apos;s cargo</source>
        <translation>General: Fracht</translation>
    </message>
    <message>
        <source>Recyclers&apos; speed</source>
        <translation>Recycler: Tempo</translation>
    </message>
    <message>
        <source>For a General&apos;s Recyclers.</source>
        <translation>Für die Recycler eines Generals.</translation>
    </message>
    <message>
        <source>Recyclers save</source>
        <translation>Recycler sparen</translation>
    </message>
    <message>
        <source>A General flies in 5 % steps</source>
        <translation>General fliegt in Schritten von 5&#xa0;%</translation>
    </message>
    <message>
        <source>A General&apos;s wrecks are saved</source>
        <translation>General erhält ein Wrackfeld</translation>
    </message>
    <message>
        <source>A Discoverer loots 75 %</source>
        <translation>Entdecker erbeutet 75&#xa0;%</translation>
    </message>
    <message>
        <source>Plunder food</source>
        <translation>Nahrung plündern</translation>
    </message>
    <message>
        <source>Allied combat</source>
        <translation>Verbandsangriff</translation>
    </message>
    <message>
        <source>A probe holds</source>
        <translation>Sonde fasst</translation>
    </message>
    <message>
        <source>Wreck fields</source>
        <translation>Wrackfelder</translation>
    </message>
    <message>
        <source>Dock repairs</source>
        <translation>Dock repariert</translation>
    </message>
    <message>
        <source>At level 1 of the Space Dock. Higher levels rise in proportion.</source>
        <translation>Auf Stufe 1 des Raumdocks. Höhere Stufen steigen im Verhältnis.</translation>
    </message>
    <message>
        <source>Holding speed</source>
        <translation>Haltetempo</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>The fleet speed of an ally who flies to hold at the planet.</source>
        <translation>Das Flottentempo eines Verbündeten, der zum Halten an den Planeten fliegt.</translation>
    </message>
    <message>
        <source>Flights skip empty or inactive systems</source>
        <translation>Flüge ignorieren leere/inaktive Systeme</translation>
    </message>
    <message>
        <source>The share of the fuel. Each universe sets its own.</source>
        <translation>Der Anteil am Treibstoff. Jedes Universum legt ihn selbst fest.</translation>
    </message>
    <message>
        <source>What the classes give</source>
        <translation>Was die Klassen geben</translation>
    </message>
    <message>
        <source>Repair is drawn</source>
        <translation>Reparaturwurf</translation>
    </message>
    <message>
        <source>For each type</source>
        <translation>Je Typ</translation>
    </message>
    <message>
        <source>For each unit</source>
        <translation>Je Einheit</translation>
    </message>
    <message>
        <source>Rapid fire outlasts the enemy</source>
        <translation>Rapidfire überdauert den Gegner</translation>
    </message>
    <message>
        <source>As in reports up to 2020. It changes the shots in the log, and never the outcome.</source>
        <translation>Wie in Berichten bis 2020. Es ändert die Schüsse im Protokoll, nie den Ausgang.</translation>
    </message>
    <message>
        <source>The game allows %1 players a side, and by its research or its owner this fleet belongs to one more. Remove it, or check those.</source>
        <translation>Das Spiel erlaubt %1 Spieler je Seite, und nach Forschung oder Besitzer gehört diese Flotte einem weiteren. Entferne sie oder prüfe beides.</translation>
    </message>
    <message>
        <source>It would delay the attack by more than 30 %, so the game will not let it join. Send it sooner or faster.</source>
        <translation>Sie würde den Angriff um mehr als 30&#xa0;% verzögern, also lässt das Spiel sie nicht beitreten. Schicke sie früher oder schneller.</translation>
    </message>
    <message>
        <source>One more attack today breaks the bashing limit. Wait, or choose another target.</source>
        <translation>Ein weiterer Angriff heute verstößt gegen die Bashing-Regel. Warte oder wähle ein anderes Ziel.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>as the first fleet</source>
        <translation>wie die erste Flotte</translation>
    </message>
    <message>
        <source>The player whose fleet it is. Allies share the profit, and their ships are not from your hangar.</source>
        <translation>Der Spieler, dem die Flotte gehört. Verbündete teilen den Gewinn, und ihre Schiffe stammen nicht aus deinem Hangar.</translation>
    </message>
    <message>
        <source>Its owner harvests the debris</source>
        <translation>Ihr Besitzer baut die Trümmer ab</translation>
    </message>
    <message>
        <source>Joins after</source>
        <translation>Tritt bei nach</translation>
    </message>
    <message>
        <source>just in time</source>
        <translation>gerade rechtzeitig</translation>
    </message>
    <message>
        <source>When it sets out, counted from the launch of the attack, such as 10m.</source>
        <translation>Wann sie startet, vom Start des Angriffs an gezählt, etwa 10m.</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>Gescannt</translation>
    </message>
    <message>
        <source>such as 2027-01-01 21:30</source>
        <translation>etwa 2027-01-01 21:30</translation>
    </message>
    <message>
        <source>Attacks today</source>
        <translation>Angriffe heute</translation>
    </message>
    <message>
        <source>Yours in the last 24 hours, which count towards the bashing limit.</source>
        <translation>Deine in den letzten 24 Stunden; sie zählen für die Bashing-Regel.</translation>
    </message>
    <message>
        <source>Moon&apos;s size, km</source>
        <translation>Mondgröße, km</translation>
    </message>
    <message>
        <source>For an attempt to destroy it.</source>
        <translation>Für einen Versuch, ihn zu zerstören.</translation>
    </message>
    <message>
        <source>My planets</source>
        <translation>Meine Planeten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>One to a line, such as 1:100:8 Home. The Targets tab can set out from any of them.</source>
        <translation>Einer je Zeile, etwa 1:100:8 Heimat. Der Reiter „Ziele“ kann von jedem aus starten.</translation>
    </message>
    <message>
        <source>Timing and shares</source>
        <translation>Zeiten und Anteile</translation>
    </message>
    <message>
        <source>Launch at</source>
        <translation>Start um</translation>
    </message>
    <message>
        <source>such as 21:30</source>
        <translation>etwa 21:30</translation>
    </message>
    <message>
        <source>The time of day at which the attack sets out, for a timetable by the clock.</source>
        <translation>Die Uhrzeit, zu der der Angriff startet, für einen Zeitplan nach der Uhr.</translation>
    </message>
    <message>
        <source>Recyclers&apos; gap, s</source>
        <translation>Recycler nach, s</translation>
    </message>
    <message>
        <source>How many seconds after the battle the Recyclers are to arrive.</source>
        <translation>Wie viele Sekunden nach dem Kampf die Recycler ankommen sollen.</translation>
    </message>
    <message>
        <source>Profit is split</source>
        <translation>Gewinn teilen</translation>
    </message>
    <message>
        <source>Equally</source>
        <translation>Zu gleichen Teilen</translation>
    </message>
    <message>
        <source>By the worth of the fleets</source>
        <translation>Nach dem Wert der Flotten</translation>
    </message>
    <message>
        <source>Bashing limit</source>
        <translation>Bashing-Grenze</translation>
    </message>
    <message>
        <source>Attacks in 24 hours on one planet or moon of an active player. 0 is no limit.</source>
        <translation>Angriffe in 24 Stunden auf einen Planeten oder Mond eines aktiven Spielers. 0 heißt ohne Grenze.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Raubzüge</translation>
    </message>
    <message>
        <source>Missiles needed</source>
        <translation>Nötige Raketen</translation>
    </message>
    <message>
        <source>To destroy</source>
        <translation>Zu zerstören</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>One missile destroys</source>
        <translation>Eine Rakete zerstört</translation>
    </message>
    <message>
        <source>Their cost</source>
        <translation>Ihre Kosten</translation>
    </message>
    <message>
        <source>All defences</source>
        <translation>Die ganze Verteidigung</translation>
    </message>
    <message>
        <source>Each line is for missiles aimed at that type, which deal %1 each.</source>
        <translation>Jede Zeile gilt für Raketen, die auf diesen Typ zielen und je %1 Schaden anrichten.</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n for the interceptors.</source>
        <translation>
            <numerusform>Darin ist %n für die Abfangraketen.</numerusform>
            <numerusform>Darin sind %n für die Abfangraketen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A moon&apos;s scan does not show the interceptors on its planet, so enter those too.</source>
        <translation>Der Scan eines Mondes zeigt die Abfangraketen seines Planeten nicht; gib sie also mit ein.</translation>
    </message>
    <message>
        <source>Ships to lose for a moon shot</source>
        <translation>Zu verlierende Schiffe für einen Mondversuch</translation>
    </message>
    <message>
        <source>Any one of these leaves the %1 debris that give the full %2. Five attempts then succeed with %3, and eleven with %4.</source>
        <translation>Jede dieser Mengen hinterlässt die %1 Trümmer für die vollen %2. Fünf Versuche gelingen dann zu %3, elf zu %4.</translation>
    </message>
    <message>
        <source>Destroying the moon</source>
        <translation>Den Mond zerstören</translation>
    </message>
    <message>
        <source>Deathstars</source>
        <translation>Todessterne</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Moon destroyed</source>
        <translation>Mond zerstört</translation>
    </message>
    <message>
        <source>Deathstars lost</source>
        <translation>Todessterne verloren</translation>
    </message>
    <message>
        <source>Its size is not entered, so %1 km is assumed.</source>
        <translation>Seine Größe ist nicht eingegeben, daher werden %1 km angenommen.</translation>
    </message>
    <message>
        <source>Each wave must first win its battle, and then loses all its Deathstars with %1. It takes %2 in one wave to be certain.</source>
        <translation>Jede Welle muss erst ihren Kampf gewinnen und verliert dann zu %1 alle ihre Todessterne. Sicher ist es ab %2 in einer Welle.</translation>
    </message>
    <message>
        <source>These are the Deathstars that survive this battle on average, which they win with %1. The mission takes no loot and no allies.</source>
        <translation>So viele Todessterne überstehen im Mittel diesen Kampf, den sie zu %1 gewinnen. Der Einsatz macht keine Beute und erlaubt keine Verbündeten.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Who sends what to whom</source>
        <translation>Wer wem was schickt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Settlement, by the worth of the fleets</source>
        <translation>Abrechnung, nach dem Wert der Flotten</translation>
    </message>
    <message>
        <source>Settlement, in equal shares</source>
        <translation>Abrechnung, zu gleichen Teilen</translation>
    </message>
    <message>
        <source>Brought</source>
        <translation>Eingesetzt</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Outlay</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Erhält</translation>
    </message>
    <message>
        <source>On the mean result, and by the players&apos; custom: losses and fuel are repaid first, resource by resource.</source>
        <translation>Nach dem mittleren Ergebnis und dem Brauch der Spieler: Verluste und Treibstoff werden zuerst erstattet, Rohstoff für Rohstoff.</translation>
    </message>
    <message>
        <source>The Recyclers&apos; fuel is not counted.</source>
        <translation>Der Treibstoff der Recycler ist nicht mitgezählt.</translation>
    </message>
    <message>
        <source>The debris counts once a fleet&apos;s form says who harvests it.</source>
        <translation>Die Trümmer zählen, sobald das Formular einer Flotte sagt, wer sie abbaut.</translation>
    </message>
    <message>
        <source>%1 (+%2 d)</source>
        <translation>%1 (+%2 T)</translation>
    </message>
    <message>
        <source>%1 (−%2 d)</source>
        <translation>%1 (−%2 T)</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>delays by %1</source>
        <translation>verzögert um %1</translation>
    </message>
    <message>
        <source>no delay</source>
        <translation>ohne Verzögerung</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Last chance to join</source>
        <translation>Beitritt spätestens</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>führt</translation>
    </message>
    <message>
        <source>A fleet that joins after its launch time delays them all. The way home is assumed to take as long as the way out.</source>
        <translation>Eine Flotte, die nach ihrer Startzeit beitritt, hält alle auf. Es wird angenommen, dass der Rückflug so lange dauert wie der Hinflug.</translation>
    </message>
    <message numerus="yes">
        <source>%n Recycler(s)</source>
        <translation>
            <numerusform>%n Recycler</numerusform>
            <numerusform>%n Recycler</numerusform>
        </translation>
    </message>
    <message>
        <source>Recyclers can only be sent to a field that exists; a lost probe makes one.</source>
        <translation>Recycler lassen sich nur zu einem bestehenden Trümmerfeld schicken; eine verlorene Sonde erzeugt eines.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Only the first %1 fleets are shown.</source>
        <translation>Nur die ersten %1 Flotten sind gezeigt.</translation>
    </message>
    <message>
        <source>The battle is at %1.</source>
        <translation>Der Kampf ist um %1.</translation>
    </message>
    <message>
        <source>Times count from the launch, and the battle is at %1.</source>
        <translation>Die Zeiten zählen ab dem Start, und der Kampf ist bei %1.</translation>
    </message>
    <message>
        <source>research guessed</source>
        <translation>Forschung geschätzt</translation>
    </message>
    <message>
        <source>The scan did not reveal their research. It is taken to lie within 3 levels of yours, or from 6 to 16 if yours is not entered. Type over it if you know better.</source>
        <translation>Der Scan zeigte ihre Forschung nicht. Sie wird bis zu 3 Stufen um deine eigene angenommen, oder von 6 bis 16, wenn deine nicht eingegeben ist. Überschreibe sie, wenn du es besser weißt.</translation>
    </message>
</context>
<context>
    <name>ogame names</name>
    <message>
        <source>Light Fighter</source>
        <translation>Leichter Jäger</translation>
    </message>
    <message>
        <source>Heavy Fighter</source>
        <translation>Schwerer Jäger</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Battlecruiser</source>
        <translation>Schlachtkreuzer</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Deathstar</source>
        <translation>Todesstern</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Reaper</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Pathfinder</translation>
    </message>
    <message>
        <source>Small Cargo</source>
        <translation>Kleiner Transporter</translation>
    </message>
    <message>
        <source>Large Cargo</source>
        <translation>Großer Transporter</translation>
    </message>
    <message>
        <source>Colony Ship</source>
        <translation>Kolonieschiff</translation>
    </message>
    <message>
        <source>Recycler</source>
        <translation>Recycler</translation>
    </message>
    <message>
        <source>Espionage Probe</source>
        <translation>Spionagesonde</translation>
    </message>
    <message>
        <source>Solar Satellite</source>
        <translation>Solarsatellit</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>Crawler</translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Raketenwerfer</translation>
    </message>
    <message>
        <source>Light Laser</source>
        <translation>Leichtes Lasergeschütz</translation>
    </message>
    <message>
        <source>Heavy Laser</source>
        <translation>Schweres Lasergeschütz</translation>
    </message>
    <message>
        <source>Gauss Cannon</source>
        <translation>Gaußkanone</translation>
    </message>
    <message>
        <source>Ion Cannon</source>
        <translation>Ionengeschütz</translation>
    </message>
    <message>
        <source>Plasma Turret</source>
        <translation>Plasmawerfer</translation>
    </message>
    <message>
        <source>Small Shield Dome</source>
        <translation>Kleine Schildkuppel</translation>
    </message>
    <message>
        <source>Large Shield Dome</source>
        <translation>Große Schildkuppel</translation>
    </message>
    <message>
        <source>Anti-Ballistic Missiles</source>
        <translation>Abfangrakete</translation>
    </message>
    <message>
        <source>Interplanetary Missiles</source>
        <translation>Interplanetarrakete</translation>
    </message>
</context>
<context>
    <name>plan</name>
    <message>
        <source>Use a share from %1 to %2 (%3).</source>
        <translation>Gib einen Anteil von %1 bis %2 (%3) an.</translation>
    </message>
    <message>
        <source>Use a number from %1 to %2.</source>
        <translation>Gib eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Use a whole number from %1 to %2.</source>
        <translation>Gib eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>In %1 the mark could group thousands or begin the decimals. Leave it out, or add a fourth decimal.</source>
        <translation>In %1 könnte das Zeichen Tausender trennen oder die Nachkommastellen einleiten. Lass es weg oder ergänze eine vierte Nachkommastelle.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <translation>%1 darf nicht %2 sein. %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use true or false.</source>
        <translation>%1 darf nicht %2 sein. Verwende true oder false.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use a time from now, such as 1:30, 1:30:15 or 1h 30m; a bare number is seconds.</source>
        <translation>%1 darf nicht %2 sein. Gib eine Zeit ab jetzt an, etwa 1:30, 1:30:15 oder 1h 30m; eine bloße Zahl zählt Sekunden.</translation>
    </message>
    <message>
        <source>%1 can list at most %2 items.</source>
        <translation>%1 darf höchstens %2 Elemente enthalten.</translation>
    </message>
    <message>
        <source>%1 must be a list of the names of groups.</source>
        <translation>%1 muss eine Liste von Gruppennamen sein.</translation>
    </message>
    <message>
        <source>The key “%1” is not known. Use: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Give: %2.</source>
        <translation>%1 fehlt. Anzugeben sind: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use text in quotation marks.</source>
        <translation>%1 darf nicht %2 sein. Verwende Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The key “%1” is not known, and has no effect. %2</source>
        <translation>Der Schlüssel „%1“ ist unbekannt und hat keine Wirkung. %2</translation>
    </message>
    <message>
        <source>“%1” is given twice. Remove one.</source>
        <translation>„%1“ ist doppelt angegeben. Entferne eine Angabe.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use an object such as %2.</source>
        <translation>Hier darf nicht %1 stehen. Verwende ein Objekt wie %2.</translation>
    </message>
    <message>
        <source>The kind</source>
        <translation>Die Art</translation>
    </message>
    <message>
        <source>Two entries have this name. Rename or remove one.</source>
        <translation>Zwei Einträge haben diesen Namen. Benenne einen um oder entferne ihn.</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Die Anzahl</translation>
    </message>
    <message>
        <source>%1 have no slot “%2”, so what is in it has no effect. %3</source>
        <translation>%1 haben keinen Slot „%2“, sein Inhalt hat also keine Wirkung. %3</translation>
    </message>
    <message>
        <source>This plan was made for the rules “%1”. It is fought under “%2”.</source>
        <translation>Dieser Plan wurde für die Regeln „%1“ erstellt. Gekämpft wird nach „%2“.</translation>
    </message>
    <message>
        <source>This plan already has a “%1” of another kind. Rename one of the two.</source>
        <translation>In diesem Plan gibt es „%1“ schon, aber von anderer Art. Benenne eines von beiden um.</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>%1 has estimates, not the game&apos;s figures, for: %2.</source>
        <translation>%1 hat Schätzungen statt Werten aus dem Spiel bei: %2.</translation>
    </message>
    <message>
        <source>“%1” is of the kind “%2”, which cannot go here. %3</source>
        <translation>„%1“ ist von der Art „%2“, die hier nicht erlaubt ist. %3</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”, and this plan is for “%3”. %4</source>
        <translation>%1 gehört zu „%2“, dieser Plan ist aber für „%3“. %4</translation>
    </message>
    <message>
        <source>The catalogue has no %1. %2</source>
        <translation>%1 steht nicht im Katalog. %2</translation>
    </message>
    <message>
        <source>Add it, or choose another.</source>
        <translation>Füge es hinzu oder wähle etwas anderes.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meintest du „%1“?</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>Am ähnlichsten: %1.</translation>
    </message>
    <message>
        <source>The catalogue has no “%1”. Add it, or choose another.</source>
        <translation>„%1“ steht nicht im Katalog. Lege den Eintrag an oder wähle einen anderen.</translation>
    </message>
    <message>
        <source>There are no attackers yet. Add at least one unit.</source>
        <translation>Es gibt noch keine Angreifer. Füge mindestens eine Einheit hinzu.</translation>
    </message>
    <message>
        <source>There are no defenders yet. Add at least one unit.</source>
        <translation>Es gibt noch keine Verteidiger. Füge mindestens eine Einheit hinzu.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more problem(s).</source>
        <translation>
            <numerusform>… und %n weiteres Problem.</numerusform>
            <numerusform>… und %n weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>“%1” is a “%2”, which %3 does not have.</source>
        <translation>„%1“ ist von der Art „%2“, die es in %3 nicht gibt.</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>Rules revision</source>
        <translation>Regelstand</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>No group is called %1. %2</source>
        <translation>Keine Gruppe heißt %1. %2</translation>
    </message>
    <message>
        <source>Several groups are called %1. Rename one.</source>
        <translation>Mehrere Gruppen heißen %1. Benenne eine um.</translation>
    </message>
    <message>
        <source>There is no example %1. %2</source>
        <translation>Es gibt kein Beispiel %1. %2</translation>
    </message>
    <message>
        <source>This cannot be %1. Use an object in braces.</source>
        <translation>Hier darf nicht %1 stehen. Verwende ein Objekt in geschweiften Klammern.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it.</source>
        <translation>„%1“ fehlt. Ergänze die Angabe.</translation>
    </message>
    <message>
        <source>The count cannot be %1. Use a whole number of units.</source>
        <translation>Die Anzahl darf nicht %1 sein. Gib eine ganze Zahl von Einheiten an.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use a list in square brackets.</source>
        <translation>Hier darf nicht %1 stehen. Verwende eine Liste in eckigen Klammern.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use text in quotation marks.</source>
        <translation>Hier darf nicht %1 stehen. Verwende Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>The side</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>“side” is missing. Add “attacker” or “defender”.</source>
        <translation>„side“ fehlt. Gib „attacker“ oder „defender“ an.</translation>
    </message>
    <message>
        <source>The origin</source>
        <translation>Die Herkunft</translation>
    </message>
    <message>
        <source>The format</source>
        <translation>Das Format</translation>
    </message>
    <message>
        <source>This plan is in format %1, and this Muster reads format %2. Open it in a newer Muster.</source>
        <translation>Dieser Plan hat das Format %1, diese Muster-Version liest Format %2. Öffne ihn mit einer neueren Version.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 groups and %2 rows. Give like units one row with a count.</source>
        <translation>Ein Plan darf höchstens %1 Gruppen und %2 Zeilen haben. Fasse gleiche Einheiten in einer Zeile mit Anzahl zusammen.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 entries. Remove those that it does not use.</source>
        <translation>Ein Plan darf höchstens %1 Einträge haben. Entferne die ungenutzten.</translation>
    </message>
    <message>
        <source>There is no game %1. Use one of: %2.</source>
        <translation>Es gibt kein Spiel %1. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are one name to Muster, so the second is now “%3”.</source>
        <translation>„%1“ und „%2“ sind für Muster derselbe Name, daher heißt der zweite jetzt „%3“.</translation>
    </message>
    <message>
        <source>Only the price is an estimate for: %1.</source>
        <translation>Nur der Preis ist geschätzt bei: %1.</translation>
    </message>
    <message>
        <source>%1 must give figures for each type of unit, such as %2.</source>
        <translation>%1 muss Werte für jeden Einheitentyp angeben, etwa %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>%n Typ</numerusform>
            <numerusform>%n Typen</numerusform>
        </translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>The most that advice may add to the cost of your side.</source>
        <translation>Um wie viel der Rat die Kosten deiner Seite höchstens erhöhen darf.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Bestand</translation>
    </message>
    <message>
        <source>Equip My Side</source>
        <translation>Meine Seite ausrüsten</translation>
    </message>
    <message>
        <source>A stock can name at most %1 entries. Leave out those that no battle needs.</source>
        <translation>Ein Bestand kann höchstens %1 Einträge nennen. Lass weg, was kein Kampf braucht.</translation>
    </message>
    <message>
        <source>The number owned</source>
        <translation>Die Anzahl im Besitz</translation>
    </message>
    <message>
        <source>Your side uses %1, and you own %2. Use fewer, or correct the stock.</source>
        <translation>Deine Seite nutzt %1, und du besitzt %2. Nimm weniger, oder berichtige den Bestand.</translation>
    </message>
    <message>
        <source>A plan can hold at most %1 opponents. Remove some, or share them among several plans.</source>
        <translation>Ein Plan fasst höchstens %1 Gegner. Entferne einige oder verteile sie auf mehrere Pläne.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Kampfziel</translation>
    </message>
    <message>
        <source>What counts as success, for the verdict and for all advice.</source>
        <translation>Was als Erfolg zählt, für das Urteil und für jeden Rat.</translation>
    </message>
    <message>
        <source>A result has no key “%1”. Remove it.</source>
        <translation>Ein Ergebnis hat keinen Schlüssel „%1“. Entferne ihn.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 unknowns. Give some of them one number.</source>
        <translation>Ein Plan darf höchstens %1 Unbekannte haben. Gib einigen eine feste Zahl.</translation>
    </message>
    <message>
        <source>Some values of the unknowns make no battle, and the odds leave those out. %1</source>
        <translation>Manche Werte der Unbekannten ergeben keinen Kampf und fehlen in den Chancen. %1</translation>
    </message>
    <message>
        <source>%1 cannot be this object. Write an unknown as %2.</source>
        <translation>%1 kann nicht dieses Objekt sein. Schreibe eine Unbekannte als %2.</translation>
    </message>
    <message>
        <source>%1 cannot run from %2 down to %3. Put the lower end first.</source>
        <translation>%1 kann nicht von %2 hinab bis %3 reichen. Nenne das untere Ende zuerst.</translation>
    </message>
    <message>
        <source>%1 cannot be an unknown. Use one number.</source>
        <translation>%1 kann keine Unbekannte sein. Verwende eine Zahl.</translation>
    </message>
    <message>
        <source>No row has the id “%1”. Use the id of one.</source>
        <translation>Keine Zeile hat die ID „%1“. Verwende die ID einer Zeile.</translation>
    </message>
    <message>
        <source>A row has no field “%1”. Remove it.</source>
        <translation>Eine Zeile hat kein Feld „%1“. Entferne es.</translation>
    </message>
    <message>
        <source>Next Fight</source>
        <translation>Nächster Kampf</translation>
    </message>
    <message>
        <source>Rounds fought</source>
        <translation>Gekämpfte Runden</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>planets4</name>
    <message>
        <source>phase 1&apos;s formulas</source>
        <translation>Formeln von Phase 1</translation>
    </message>
    <message>
        <source>Phase 1&apos;s formulas are not published, and these have not been compared with the host. Each side fires one volley, which kills %1 of its fire over the target&apos;s toughness, give or take %2. All losses and odds are estimates.</source>
        <translation>Die Formeln von Phase 1 sind nicht veröffentlicht, und diese hier wurden nicht mit dem Host abgeglichen. Jede Seite feuert eine Salve; vernichtet werden %1 ihres Feuers, geteilt durch die Zähigkeit des Ziels, plus oder minus %2. Alle Verluste und Chancen sind Schätzungen.</translation>
    </message>
    <message>
        <source>a rush-back penalty of %1</source>
        <translation>Rückmarschmalus von %1</translation>
    </message>
    <message>
        <source>An army that rushes home loses %1 of its fire and strength. The real penalty is not published.</source>
        <translation>Eine Armee, die heimeilt, verliert %1 ihres Feuers und ihrer Stärke. Der echte Malus ist nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>the fighters&apos; strength</source>
        <translation>Stärke der Jäger</translation>
    </message>
    <message>
        <source>The game shows no combat stat for fighters. Their strength here: %1.</source>
        <translation>Das Spiel zeigt für Jäger keinen Kampfwert. Ihre Stärke hier: %1.</translation>
    </message>
    <message>
        <source>who attacks first</source>
        <translation>wer zuerst angreift</translation>
    </message>
    <message>
        <source>The sources disagree on which of two armies attacks, and so cancels the other&apos;s attack. Here: %1.</source>
        <translation>Die Quellen sind uneins, welche von zwei Armeen angreift und damit den Angriff der anderen aufhebt. Hier: %1.</translation>
    </message>
    <message>
        <source>the order of the two invasion modes</source>
        <translation>Rangfolge der beiden Invasionsmodi</translation>
    </message>
    <message>
        <source>The order of the two invasion modes is not published; the wiki lists Crush Kill Destroy! first. Here it has rank %1 and Capture! has %2. Equal ranks toss a coin.</source>
        <translation>Die Rangfolge der beiden Invasionsmodi ist nicht veröffentlicht; das Wiki nennt „Crush Kill Destroy!“ zuerst. Hier hat dieser Modus Rang %1 und „Capture!“ Rang %2. Bei gleichem Rang entscheidet ein Münzwurf.</translation>
    </message>
    <message>
        <source>what blocks a raid</source>
        <translation>was einen Überfall abfängt</translation>
    </message>
    <message>
        <source>After a block the invader attacks. The troops and high guard that count for it: %1.</source>
        <translation>Nach dem Abfangen greift der Invasor an. Dafür zählende Soldaten und Garde: %1.</translation>
    </message>
    <message>
        <source>Crush Kill Destroy! spares %1 of the surviving defenders as prisoners.</source>
        <translation>„Crush Kill Destroy!“ verschont %1 der überlebenden Verteidiger als Gefangene.</translation>
    </message>
    <message>
        <source>The psi bonus raises fire and strength, that of Psi Warriors too, and shrinks as they die.</source>
        <translation>Der Psi-Bonus erhöht Feuer und Stärke, auch die der Psi-Krieger, und sinkt, wenn sie sterben.</translation>
    </message>
    <message>
        <source>The Borg&apos;s drones are their colonists. They are drafted once, before marshalling, whatever the modes.</source>
        <translation>Die Drohnen der Borg sind ihre Kolonisten. Sie werden einmal vor dem Aufgebot einberufen, unabhängig von den Modi.</translation>
    </message>
    <message>
        <source>Every order of the pairs is equally likely. A base marshals afresh for each, from what it has left.</source>
        <translation>Jede Reihenfolge der Paare ist gleich wahrscheinlich. Eine Basis bietet jedes Mal neu auf, aus dem, was ihr bleibt.</translation>
    </message>
    <message>
        <source>phase 1</source>
        <translation>Phase 1</translation>
    </message>
    <message>
        <source>rush back</source>
        <translation>Rückmarsch</translation>
    </message>
    <message>
        <source>fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>order of invasion modes</source>
        <translation>Rangfolge der Invasionsmodi</translation>
    </message>
    <message>
        <source>race ratings</source>
        <translation>Rassenwerte</translation>
    </message>
    <message>
        <source>An estimate. Assumed: %1.</source>
        <translation>Eine Schätzung. Angenommen: %1.</translation>
    </message>
    <message>
        <source>A defending base is taken</source>
        <translation>Eine verteidigende Basis fällt</translation>
    </message>
    <message>
        <source>An attacking base is lost</source>
        <translation>Eine angreifende Basis fällt</translation>
    </message>
    <message>
        <source>The defenders hold</source>
        <translation>Die Verteidiger halten stand</translation>
    </message>
    <message>
        <source>No invasion gets through</source>
        <translation>Keine Invasion kommt durch</translation>
    </message>
    <message>
        <source>Prisoners taken</source>
        <translation>Gefangene gemacht</translation>
    </message>
    <message>
        <source>Vehicles and guns taken</source>
        <translation>Erbeutete Fahrzeuge und Geschütze</translation>
    </message>
    <message>
        <source>More troops do not take %1 as the modes stand.</source>
        <translation>Bei diesen Modi lässt sich %1 auch mit mehr Soldaten nicht erobern.</translation>
    </message>
    <message>
        <source>Sending %1 (%2 in the base) gives the best chance to take %3: %4.</source>
        <translation>Mit %1 entsandten Soldaten (%2 in der Basis) ist die Chance, %3 zu erobern, am größten: %4.</translation>
    </message>
    <message>
        <source>The first chance comes at %1.</source>
        <translation>Eine Chance besteht ab %1.</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <translation>Eroberung von %1</translation>
    </message>
    <message>
        <source>Troops sent by %1</source>
        <translation>Von %1 entsandte Soldaten</translation>
    </message>
    <message>
        <source>Chance to capture</source>
        <translation>Eroberungschance</translation>
    </message>
    <message>
        <source>As if %1 were on Capture!</source>
        <translation>Als stünde %1 auf „Capture!“</translation>
    </message>
    <message>
        <source>The capture line is what it would take without phase 1.</source>
        <translation>Die Eroberungsschwelle zeigt, was ohne Phase 1 nötig wäre.</translation>
    </message>
    <message>
        <source>Capture line</source>
        <translation>Eroberungsschwelle</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Kills at each luck</source>
        <translation>Vernichtet, je nach Glück</translation>
    </message>
    <message>
        <source>Luck, %</source>
        <translation>Glück, %</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Feuernde</translation>
    </message>
    <message>
        <source>Fire of one</source>
        <translation>Feuer je Einheit</translation>
    </message>
    <message>
        <source>Fire in all</source>
        <translation>Feuer gesamt</translation>
    </message>
    <message>
        <source>Share killed</source>
        <translation>Anteil vernichtet</translation>
    </message>
    <message>
        <source>Of the class, by this kind&apos;s fire alone</source>
        <translation>Von der Klasse, allein durch das Feuer dieser Art</translation>
    </message>
    <message>
        <source>Phase 1 is an assumed model. Fire is at even luck, before any losses.</source>
        <translation>Phase 1 ist ein angenommenes Modell. Das Feuer gilt für mittleres Glück und vor allen Verlusten.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the fighter&apos;s own rating</source>
        <translation>eigener Wert des Jägers</translation>
    </message>
    <message>
        <source>power %1 × %2</source>
        <translation>Kampfkraft %1 × %2</translation>
    </message>
    <message>
        <source>At full value</source>
        <translation>Mit voller Kraft</translation>
    </message>
    <message>
        <source>Rushing back</source>
        <translation>Im Rückmarsch</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>zählen zu %1</translation>
    </message>
    <message>
        <source>Psi Warriors</source>
        <translation>Psi-Krieger</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>count × toughness, over the class</source>
        <translation>Anzahl × Zähigkeit, über die ganze Klasse</translation>
    </message>
    <message>
        <source>fire × %1 lethality ÷ pool</source>
        <translation>Feuer × %1 Tödlichkeit ÷ Pool</translation>
    </message>
    <message>
        <source>%1 of %2 against %3 of %4</source>
        <translation>%1 (%2) gegen %3 (%4)</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>erobert</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>aufgegeben</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>setzt aus</translation>
    </message>
    <message>
        <source>New bases</source>
        <translation>Neue Basen</translation>
    </message>
    <message>
        <source>The Borg draft</source>
        <translation>Einberufung der Borg</translation>
    </message>
    <message>
        <source>Meetings</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Meetings that lapse</source>
        <translation>Entfallene Begegnungen</translation>
    </message>
    <message>
        <source>Marshalling</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Who marches</source>
        <translation>Wer ausrückt</translation>
    </message>
    <message>
        <source>Who attacks</source>
        <translation>Wer angreift</translation>
    </message>
    <message>
        <source>Blocked raids</source>
        <translation>Abgefangene Überfälle</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Fire at each class</source>
        <translation>Feuer je Klasse</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Strength tests</source>
        <translation>Stärkevergleiche</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Gefangene</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Abandoned bases</source>
        <translation>Aufgegebene Basen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Am Leben</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>keine Verluste</translation>
    </message>
    <message>
        <source>no capture</source>
        <translation>keine Eroberung</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>erobern %1</translation>
    </message>
    <message>
        <source>lose %1</source>
        <translation>verlieren %1</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Yours ↓ theirs →</source>
        <translation>Du ↓ Gegner →</translation>
    </message>
    <message>
        <source>Chance to take %1</source>
        <translation>Chance, %1 zu erobern</translation>
    </message>
    <message>
        <source>Chance to lose %1</source>
        <translation>Risiko, %1 zu verlieren</translation>
    </message>
    <message>
        <source>Expected dead, yours : theirs</source>
        <translation>Erwartete Tote, du : Gegner</translation>
    </message>
    <message>
        <source>Change Attack Modes</source>
        <translation>Angriffsmodi ändern</translation>
    </message>
    <message>
        <source>The chance to take their base and to lose yours, and the expected dead, yours : theirs.</source>
        <translation>Die Chance, die gegnerische Basis zu erobern, das Risiko, deine zu verlieren, und die erwarteten Toten (du : Gegner).</translation>
    </message>
    <message>
        <source>The other bases keep their modes.</source>
        <translation>Die anderen Basen behalten ihre Modi.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Assault units</source>
        <translation>Sturmeinheiten</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Who marches and who stays</source>
        <translation>Wer ausrückt und wer bleibt</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>marches</source>
        <translation>rückt aus</translation>
    </message>
    <message>
        <source>(newly founded)</source>
        <translation>(neu gegründet)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message numerus="yes">
        <source>The troops of %1 include %n drafted drone(s).</source>
        <translation>
            <numerusform>Zu den Soldaten von %1 gehört %n eingezogene Drohne.</numerusform>
            <numerusform>Zu den Soldaten von %1 gehören %n eingezogene Drohnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No base of yours meets an enemy this turn, whatever its mode.</source>
        <translation>Keine deiner Basen trifft in diesem Zug auf einen Gegner, egal in welchem Modus.</translation>
    </message>
    <message>
        <source>Only the first %1 of your %2 hostile pairs have a table.</source>
        <translation>Nur die ersten %1 deiner %2 verfeindeten Paare haben eine Tabelle.</translation>
    </message>
    <message>
        <source>Neither has an army: no fight</source>
        <translation>Keine Seite hat eine Armee: kein Kampf</translation>
    </message>
    <message>
        <source>The patrol of %1 finds no army: no fight</source>
        <translation>Die Patrouille von %1 findet keine Armee: kein Kampf</translation>
    </message>
    <message>
        <source>The skirmish ends, and both armies go home</source>
        <translation>Das Scharmützel endet, beide Armeen kehren heim</translation>
    </message>
    <message>
        <source>The raiders of %1 go home</source>
        <translation>Das Überfallkommando von %1 kehrt heim</translation>
    </message>
    <message>
        <source>Pair %1: %2 and %3</source>
        <translation>Paar %1: %2 und %3</translation>
    </message>
    <message>
        <source>Pair %1: %2 and %3 do not meet, as one has fallen</source>
        <translation>Paar %1: %2 und %3 begegnen sich nicht, da eine Basis gefallen ist</translation>
    </message>
    <message>
        <source>%1: army %2, garrison %3</source>
        <translation>%1: Armee %2, Garnison %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3 march</source>
        <translation>%1: %2 von %3 rücken aus</translation>
    </message>
    <message>
        <source>The army of %1 rushes back, at %2</source>
        <translation>Die Armee von %1 eilt zurück, mit %2 ihrer Kraft</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>%1: %2 left</source>
        <translation>%1: noch %2</translation>
    </message>
    <message>
        <source>Strength %1 against %2</source>
        <translation>Stärke %1 gegen %2</translation>
    </message>
    <message>
        <source>%1 made prisoner: %2</source>
        <translation>%1 gefangen genommen: %2</translation>
    </message>
    <message>
        <source>%1 among the spoils: %2</source>
        <translation>%1 erbeutet: %2</translation>
    </message>
    <message>
        <source>Attack mode</source>
        <translation>Angriffsmodus</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Ausgerückt</translation>
    </message>
    <message>
        <source>In the base</source>
        <translation>In der Basis</translation>
    </message>
    <message>
        <source>%1, rounded down</source>
        <translation>%1, abgerundet</translation>
    </message>
    <message>
        <source>Lethality</source>
        <translation>Tödlichkeit</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>fire × lethality × luck ÷ pool</source>
        <translation>Feuer × Tödlichkeit × Glück ÷ Pool</translation>
    </message>
    <message>
        <source>In the garrison</source>
        <translation>In der Garnison</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>must be over the line</source>
        <translation>muss über der Schwelle liegen</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message>
        <source>&gt;%1</source>
        <translation>&gt;%1</translation>
    </message>
    <message>
        <source>Exact within the assumed model.</source>
        <translation>Exakt im Rahmen des angenommenen Modells.</translation>
    </message>
    <message>
        <source>Sampled from %1 turns each, to ±%2 points.</source>
        <translation>Stichprobe aus je %1 Zügen, auf ±%2 Prozentpunkte genau.</translation>
    </message>
    <message>
        <source>What each mode marshals</source>
        <translation>Was jeder Modus aufbietet</translation>
    </message>
    <message>
        <source>Shares are rounded down for each kind. Colonists and guns never march.</source>
        <translation>Die Anteile werden je Art abgerundet. Kolonisten und Geschütze rücken nie aus.</translation>
    </message>
    <message>
        <source>Strength and fire: %1</source>
        <translation>Stärke und Feuer: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>For one unit. Fire against each class is assumed, and so is the strength of fighters.</source>
        <translation>Für eine Einheit. Das Feuer gegen jede Klasse ist angenommen, ebenso die Stärke der Jäger.</translation>
    </message>
    <message>
        <source>A base holds at most %1 of a kind. Lower the count.</source>
        <translation>Eine Basis fasst höchstens %1 je Art. Senke die Anzahl.</translation>
    </message>
    <message>
        <source>A base holds at most %1 AA guns. Lower the count.</source>
        <translation>Eine Basis fasst höchstens %1 Flakgeschütze. Senke die Anzahl.</translation>
    </message>
    <message>
        <source>Only Centaurs have Psi Warriors. These fight as plain assault units of type 3.</source>
        <translation>Nur Centaurs haben Psi-Krieger. Diese hier kämpfen als gewöhnliche Sturmeinheiten vom Typ 3.</translation>
    </message>
    <message>
        <source>The race gives these fighters no strength. Enter their figures in the race.</source>
        <translation>Die Rasse gibt diesen Jägern keine Stärke. Trage ihre Werte bei der Rasse ein.</translation>
    </message>
    <message>
        <source>It also fights %1, as bases are hostile until told otherwise. Give allies one team.</source>
        <translation>Die Basis kämpft auch gegen %1, denn Basen sind verfeindet, solange nichts anderes angegeben ist. Gib Verbündeten dasselbe Team.</translation>
    </message>
    <message>
        <source>The base has no race. Choose one.</source>
        <translation>Die Basis hat keine Rasse. Wähle eine.</translation>
    </message>
    <message>
        <source>Nobody fights: no two bases are hostile, leaving out those founded this turn.</source>
        <translation>Niemand kämpft: Von den in diesem Zug gegründeten abgesehen sind keine zwei Basen verfeindet.</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1, %</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rasse</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Rassen</translation>
    </message>
    <message>
        <source>Combat stats</source>
        <translation>Kampfwerte</translation>
    </message>
    <message>
        <source>Colonist</source>
        <translation>Kolonist</translation>
    </message>
    <message>
        <source>The power of 10,000 colonists.</source>
        <translation>Die Kampfkraft von 10.000 Kolonisten.</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Crew</translation>
    </message>
    <message>
        <source>The power of 100 crew.</source>
        <translation>Die Kampfkraft von 100 Crewmitgliedern.</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>The power of one troop.</source>
        <translation>Die Kampfkraft eines Soldaten.</translation>
    </message>
    <message>
        <source>High guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>The power of one high guard, in phase 2 only.</source>
        <translation>Die Kampfkraft eines Gardisten (High Guard), nur in Phase 2.</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Besonderheit</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Centaurs: Psi Warriors</source>
        <translation>Centaurs: Psi-Krieger</translation>
    </message>
    <message>
        <source>Borg: drones become troops</source>
        <translation>Borg: Drohnen werden Soldaten</translation>
    </message>
    <message>
        <source>UEA: any lead captures</source>
        <translation>UEA: jeder Vorsprung erobert</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>Ground units</source>
        <translation>Bodeneinheiten</translation>
    </message>
    <message>
        <source>Custom strength</source>
        <translation>Eigene Stärke</translation>
    </message>
    <message>
        <source>Used only where the battle sets fighters&apos; strength to Custom.</source>
        <translation>Gilt nur, wenn „Stärke der Jäger“ im Kampf auf „Eigener Wert“ steht.</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>bitte wählen</translation>
    </message>
    <message>
        <source>Decides who marches, what they go for, and which base attacks.</source>
        <translation>Bestimmt, wer ausrückt, mit welchem Ziel, und welche Basis angreift.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keins</translation>
    </message>
    <message>
        <source>Bases of one team leave each other alone, unless they are marked as hostile.</source>
        <translation>Basen desselben Teams lassen einander in Ruhe, sofern sie nicht als verfeindet markiert sind.</translation>
    </message>
    <message>
        <source>Hostile to</source>
        <translation>Verfeindet mit</translation>
    </message>
    <message>
        <source>Each hostile pair meets once in the turn.</source>
        <translation>Jedes verfeindete Paar begegnet sich einmal im Zug.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemandem</translation>
    </message>
    <message>
        <source>Founded this turn</source>
        <translation>In diesem Zug gegründet</translation>
    </message>
    <message>
        <source>A new base sits out the ground combat.</source>
        <translation>Eine neue Basis setzt beim Bodenkampf aus.</translation>
    </message>
    <message>
        <source>Who attacks (disputed)</source>
        <translation>Wer angreift (umstritten)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Lower mode first</source>
        <translation>Niedrigerer Modus zuerst</translation>
    </message>
    <message>
        <source>Always a toss</source>
        <translation>Immer Münzwurf</translation>
    </message>
    <message>
        <source>Between two bases that both have an army. The sources disagree.</source>
        <translation>Zwischen zwei Basen, die beide eine Armee haben. Die Quellen sind uneins.</translation>
    </message>
    <message>
        <source>Lead to block</source>
        <translation>Abfangen ab</translation>
    </message>
    <message>
        <source>An invader with more than this in troops and high guard stops a raid.</source>
        <translation>Ein Invasor mit größerer Übermacht an Soldaten und Garde stoppt einen Überfall.</translation>
    </message>
    <message>
        <source>The block counts</source>
        <translation>Dafür zählt</translation>
    </message>
    <message>
        <source>The whole base</source>
        <translation>Die ganze Basis</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>Die Armee</translation>
    </message>
    <message>
        <source>The lower rank attacks; equal ranks toss a coin.</source>
        <translation>Der niedrigere Rang greift an; bei gleichem Rang entscheidet ein Münzwurf.</translation>
    </message>
    <message>
        <source>Ranks (assumed)</source>
        <translation>Ränge (angenommen)</translation>
    </message>
    <message>
        <source>Toughness (assumed)</source>
        <translation>Zähigkeit (angenommen)</translation>
    </message>
    <message>
        <source>Fire of personnel (assumed)</source>
        <translation>Feuer: Personal (angenommen)</translation>
    </message>
    <message>
        <source>Fire of assault units 1 (assumed)</source>
        <translation>Feuer: Sturmeinheiten 1 (angenommen)</translation>
    </message>
    <message>
        <source>Fire of assault units 2 (assumed)</source>
        <translation>Feuer: Sturmeinheiten 2 (angenommen)</translation>
    </message>
    <message>
        <source>Fire of assault units 3 (assumed)</source>
        <translation>Feuer: Sturmeinheiten 3 (angenommen)</translation>
    </message>
    <message>
        <source>Fire of laser turrets (assumed)</source>
        <translation>Feuer: Lasertürme (angenommen)</translation>
    </message>
    <message>
        <source>Fire of AA guns (assumed)</source>
        <translation>Feuer: Flak (angenommen)</translation>
    </message>
    <message>
        <source>The fight (assumed)</source>
        <translation>Das Gefecht (angenommen)</translation>
    </message>
    <message>
        <source>The share of fire that kills in phase 1. At 0, only phase 2 is left.</source>
        <translation>Der Anteil des Feuers, der in Phase 1 tötet. Bei 0 bleibt nur Phase 2.</translation>
    </message>
    <message>
        <source>Luck spread</source>
        <translation>Glücksstreuung</translation>
    </message>
    <message>
        <source>How far a volley strays from its average. 0 gives the average result.</source>
        <translation>Wie weit eine Salve von ihrem Mittel abweicht. 0 ergibt das mittlere Ergebnis.</translation>
    </message>
    <message>
        <source>Rush-back loss</source>
        <translation>Rückmarschmalus</translation>
    </message>
    <message>
        <source>What an army loses in fire and strength by hurrying home.</source>
        <translation>Was eine Armee an Feuer und Stärke verliert, wenn sie heimeilt.</translation>
    </message>
    <message>
        <source>Fighters&apos; strength</source>
        <translation>Stärke der Jäger</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Mittel der Werte</translation>
    </message>
    <message>
        <source>Sum of ratings</source>
        <translation>Summe der Werte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigener Wert</translation>
    </message>
    <message>
        <source>Turret power</source>
        <translation>Kampfkraft Turm</translation>
    </message>
    <message>
        <source>AA gun power</source>
        <translation>Kampfkraft Flak</translation>
    </message>
    <message>
        <source>Spared by Crush</source>
        <translation>Bei Crush verschont</translation>
    </message>
    <message>
        <source>Phase 2 and the races</source>
        <translation>Phase 2 und die Rassen</translation>
    </message>
    <message>
        <source>Lead to capture</source>
        <translation>Eroberung ab</translation>
    </message>
    <message>
        <source>For the UEA</source>
        <translation>Für die UEA</translation>
    </message>
    <message>
        <source>Assault unit power</source>
        <translation>Kraft Sturmeinheit</translation>
    </message>
    <message>
        <source>Psi bonus each</source>
        <translation>Psi-Bonus je Krieger</translation>
    </message>
    <message>
        <source>Psi bonus cap</source>
        <translation>Max. Psi-Bonus</translation>
    </message>
    <message>
        <source>Borg draft</source>
        <translation>Borg-Einberufung</translation>
    </message>
    <message>
        <source>VGA Planets 4</source>
        <translation>VGA Planets 4</translation>
    </message>
    <message>
        <source>Add Base</source>
        <translation>Neue Basis</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>Type what each base holds, and choose its race and attack mode.

The odds appear as soon as both have a race.</source>
        <translation>Gib ein, was jede Basis enthält, und wähle ihre Rasse und ihren Angriffsmodus.

Die Chancen erscheinen, sobald beide eine Rasse haben.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Personnel</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Assault unit</source>
        <translation>Sturmeinheit</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Geschütz</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Peaceful</translation>
    </message>
    <message>
        <source>Roaming Defense</source>
        <translation>Roaming Defense</translation>
    </message>
    <message>
        <source>Deep Ground Patrol</source>
        <translation>Deep Ground Patrol</translation>
    </message>
    <message>
        <source>Attack and Run</source>
        <translation>Attack and Run</translation>
    </message>
    <message>
        <source>Crush Kill Destroy!</source>
        <translation>Crush Kill Destroy!</translation>
    </message>
    <message>
        <source>Capture!</source>
        <translation>Capture!</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Fighters %1</source>
        <translation>Jäger %1</translation>
    </message>
    <message>
        <source>Assault units %1</source>
        <translation>Sturmeinheiten %1</translation>
    </message>
    <message>
        <source>Laser turrets</source>
        <translation>Lasertürme</translation>
    </message>
    <message>
        <source>AA guns</source>
        <translation>Flakgeschütze</translation>
    </message>
    <message>
        <source>Colonists</source>
        <translation>Kolonisten</translation>
    </message>
    <message>
        <source>(%1×)</source>
        <translation>(%1×)</translation>
    </message>
    <message>
        <source>Strength before phase 1: %1; over %2× captures.</source>
        <translation>Stärke vor Phase 1: %1; Eroberung bei über %2×.</translation>
    </message>
    <message>
        <source>Before any shot, %1 brings %2 against the %3 of %4.</source>
        <translation>Vor dem ersten Schuss hat %1 die Stärke %2 und %4 die Stärke %3.</translation>
    </message>
    <message>
        <source>On Capture!, %1 would bring %2 against the %3 of %4.</source>
        <translation>Mit „Capture!“ hätte %1 die Stärke %2 und %4 die Stärke %3.</translation>
    </message>
    <message>
        <source>No number of troops would cross the capture line.</source>
        <translation>Keine Zahl von Soldaten käme über die Eroberungsschwelle.</translation>
    </message>
    <message>
        <source>That is over the capture line. Troops to spare: %1.</source>
        <translation>Das liegt über der Eroberungsschwelle. Überzählige Soldaten: %1.</translation>
    </message>
    <message>
        <source>More troops to cross the capture line: %1 in the base, so that %2 more march.</source>
        <translation>Für die Eroberungsschwelle fehlen Soldaten: %1 mehr in der Basis, damit %2 mehr ausrücken.</translation>
    </message>
    <message>
        <source>%1 invades %2</source>
        <translation>%1 fällt in %2 ein</translation>
    </message>
    <message>
        <source>Assumed to be worth %1</source>
        <translation>Zählen laut Annahme zu %1</translation>
    </message>
    <message>
        <source>Capture line, %1× the defence</source>
        <translation>Eroberungsschwelle, %1× die Verteidigung</translation>
    </message>
    <message>
        <source>Over the line by</source>
        <translation>Über der Schwelle um</translation>
    </message>
    <message>
        <source>Short of the line by</source>
        <translation>Unter der Schwelle um</translation>
    </message>
    <message>
        <source>Phase 1 is left out. Guns have no strength, and a base holds at the line.</source>
        <translation>Phase 1 bleibt außen vor. Geschütze haben keine Stärke, und genau auf der Schwelle hält die Basis.</translation>
    </message>
    <message>
        <source>≈ rests on an assumed rule.</source>
        <translation>≈ beruht auf einer angenommenen Regel.</translation>
    </message>
    <message>
        <source>No two bases meet this turn.</source>
        <translation>In diesem Zug begegnen sich keine Basen.</translation>
    </message>
    <message>
        <source>%1 drafted as troops</source>
        <translation>%1 als Soldaten einberufen</translation>
    </message>
    <message>
        <source>all stay</source>
        <translation>alle bleiben</translation>
    </message>
    <message>
        <source>all march</source>
        <translation>alle rücken aus</translation>
    </message>
    <message>
        <source>%1 marching, %2 staying</source>
        <translation>%1 im Angriff, %2 in der Basis</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>newly founded</source>
        <translation>neu gegründet</translation>
    </message>
    <message>
        <source>In phase 1, a target of the class %1</source>
        <translation>In Phase 1 ein Ziel der Klasse %1</translation>
    </message>
    <message>
        <source>Count in phase 2 only</source>
        <translation>Zählen nur in Phase 2</translation>
    </message>
    <message>
        <source>Fire in phase 1, and are never hit</source>
        <translation>Feuern in Phase 1 und werden nie getroffen</translation>
    </message>
    <message>
        <source>The plan has %1 hostile pairs of bases, and this is worked out up to a limit of %2. Give allies one team.</source>
        <translation>Der Plan hat %1 verfeindete Paare von Basen, und dies wird bis zur Grenze von %2 berechnet. Gib Verbündeten dasselbe Team.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 invasions have a table.</source>
        <translation>Nur die ersten %1 von %2 Invasionen haben eine Tabelle.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Base taken: %1</source>
        <translation>Basis erobert: %1</translation>
    </message>
    <message>
        <source>Base abandoned: %1</source>
        <translation>Basis aufgegeben: %1</translation>
    </message>
    <message>
        <source>%1: newly founded, so no part in the fight</source>
        <translation>%1: neu gegründet, nimmt daher nicht am Kampf teil</translation>
    </message>
    <message>
        <source>%1: drones drafted as troops: %2</source>
        <translation>%1: als Truppen eingezogene Drohnen: %2</translation>
    </message>
    <message>
        <source>The army of %1 is the only one, and attacks</source>
        <translation>Die Armee von %1 ist die einzige und greift an</translation>
    </message>
    <message>
        <source>The army of %1 has the lower mode, and goes first</source>
        <translation>Die Armee von %1 hat den niedrigeren Modus und beginnt</translation>
    </message>
    <message>
        <source>The army of %1 wins the toss, and goes first</source>
        <translation>Die Armee von %1 gewinnt den Münzwurf und beginnt</translation>
    </message>
    <message>
        <source>The army of %1 blocks the raid by %2 to %3, and attacks</source>
        <translation>Die Armee von %1 hält den Überfall mit %2 zu %3 auf und greift an</translation>
    </message>
    <message>
        <source>Return fire from %1, with luck %2</source>
        <translation>Gegenfeuer von %1, mit Glück %2</translation>
    </message>
    <message>
        <source>Fire from %1, with luck %2</source>
        <translation>Feuer von %1, mit Glück %2</translation>
    </message>
    <message>
        <source>The army of %1 fails to take %2</source>
        <translation>Die Armee von %1 kann %2 nicht erobern</translation>
    </message>
    <message>
        <source>The army of %1 takes %2</source>
        <translation>Die Armee von %1 erobert %2</translation>
    </message>
    <message>
        <source>%1: nobody is left, and the base is abandoned</source>
        <translation>%1: Niemand ist übrig, die Basis wird aufgegeben</translation>
    </message>
</context>
<context>
    <name>punctuation</name>
    <message>
        <source>:</source>
        <translation>:</translation>
    </message>
    <message>
        <source>;</source>
        <translation>;</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>%1, after %2.</source>
        <translation>%1, nach %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n round(s).</source>
        <translation>
            <numerusform>%1, nach %n Runde.</numerusform>
            <numerusform>%1, nach %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>(The rest of the battle is past the log&apos;s limit of %1 events or %2 marks on the map.)</source>
        <translation>(Der Rest des Kampfes liegt jenseits der Grenze des Protokolls von %1 Ereignissen oder %2 Markierungen auf der Karte.)</translation>
    </message>
    <message>
        <source>It drew %1.</source>
        <translation>Gezogen wurde %1.</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>The printer could not be started. Check it, or save a PDF instead.</source>
        <translation>Der Drucker ließ sich nicht starten. Prüfe ihn oder speichere stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Battle plan</source>
        <translation>Kampfplan</translation>
    </message>
    <message>
        <source>Assumes: %1.</source>
        <translation>Annahmen: %1.</translation>
    </message>
    <message>
        <source>≈ Rests on estimates, not the game&apos;s figures, for: %1.</source>
        <translation>≈ Beruht auf Schätzungen statt auf Werten aus dem Spiel bei: %1.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more warning(s).</source>
        <translation>
            <numerusform>… und %n weitere Warnung.</numerusform>
            <numerusform>… und %n weitere Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shaded: %1</source>
        <translation>Schattiert: %1</translation>
    </message>
    <message>
        <source>from the attackers&apos; side</source>
        <translation>aus Sicht der Angreifer</translation>
    </message>
    <message>
        <source>from the defenders&apos; side</source>
        <translation>aus Sicht der Verteidiger</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 (attacking): %2</source>
        <translation>%1 (greift an): %2</translation>
    </message>
    <message>
        <source>%1 (defending): %2</source>
        <translation>%1 (verteidigt): %2</translation>
    </message>
    <message>
        <source>Log of battle %1, seed %2</source>
        <translation>Protokoll von Kampf %1, Seed %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more event(s), which the replay shows.</source>
        <translation>
            <numerusform>… und %n weiteres Ereignis, das im Replay zu sehen ist.</numerusform>
            <numerusform>… und %n weitere Ereignisse, die im Replay zu sehen sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Markdown, for Discord</source>
        <translation>Markdown, für Discord</translation>
    </message>
    <message>
        <source>BBCode, for a forum</source>
        <translation>BBCode, für ein Forum</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>%1: the name must say what to write. End it in .pdf, .html, .md, .bbcode or .txt.</source>
        <translation>%1: Der Name muss sagen, was zu schreiben ist. Lass ihn auf .pdf, .html, .md, .bbcode oder .txt enden.</translation>
    </message>
    <message>
        <source>The frame marks the plan.</source>
        <translation>Der Rahmen markiert den Plan.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Do not fight it as planned.</source>
        <translation>Kämpfe nicht wie geplant.</translation>
    </message>
    <message>
        <source>Fight it only if you need the win: it costs more than it brings.</source>
        <translation>Kämpfe nur, wenn du den Sieg brauchst: Er kostet mehr, als er bringt.</translation>
    </message>
    <message>
        <source>Fight it only if you can bear the risk.</source>
        <translation>Kämpfe nur, wenn du das Risiko tragen kannst.</translation>
    </message>
    <message>
        <source>Fight it as planned.</source>
        <translation>Kämpfe wie geplant.</translation>
    </message>
    <message>
        <source>Best changes</source>
        <translation>Beste Änderungen</translation>
    </message>
    <message>
        <source>Your force succeeds as it stands, and the search found no other that does.</source>
        <translation>Deine Truppe hat so, wie sie ist, Erfolg, und die Suche fand keine andere, die ihn hat.</translation>
    </message>
    <message>
        <source>This rebuilds the force for the least cost, whereas the best change is one step from the plan. Take one or the other.</source>
        <translation>Hier wird die Truppe zu den geringsten Kosten neu aufgestellt; die beste Änderung ist dagegen ein Schritt vom Plan aus. Nimm das eine oder das andere.</translation>
    </message>
    <message>
        <source>A sweep tries one figure at many values, each on fewer battles. Where it differs from the best change, go by that.</source>
        <translation>Hier wird eine Zahl mit vielen Werten probiert, jeder mit weniger Kämpfen. Wo das von der besten Änderung abweicht, halte dich an diese.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Only the pairings with the most damage are here. The command “muster table” lists them all.</source>
        <translation>Hier stehen nur die Paarungen mit dem meisten Schaden. Der Befehl „muster table“ nennt alle.</translation>
    </message>
    <message>
        <source>Nothing does any harm where the battle starts.</source>
        <translation>Zu Beginn des Kampfes richtet nichts Schaden an.</translation>
    </message>
    <message>
        <source>What does no harm where the battle starts is left out.</source>
        <translation>Was zu Beginn des Kampfes keinen Schaden anrichtet, ist weggelassen.</translation>
    </message>
    <message>
        <source>Working this out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <translation>Ø Verlust</translation>
    </message>
    <message>
        <source>(%1 benched)</source>
        <translation>(%1 in Reserve)</translation>
    </message>
    <message>
        <source>Kit and figures</source>
        <translation>Ausrüstung und Werte</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Least to most</source>
        <translation>Von … bis</translation>
    </message>
    <message>
        <source>%1 (theirs)</source>
        <translation>%1 (Gegner)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Assumptions and settings</source>
        <translation>Annahmen und Einstellungen</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more group(s).</source>
        <translation>
            <numerusform>… und %n weitere Gruppe.</numerusform>
            <numerusform>… und %n weitere Gruppen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit %</source>
        <translation>Treffer&#xa0;%</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Only the first %1 have boxes.</source>
        <translation>Nur die ersten %1 haben Kästchen.</translation>
    </message>
    <message>
        <source>Hit is the chance of one unit&apos;s best weapon, and damage what it can expect in a round from all that it fires.</source>
        <translation>Treffer ist die Chance der besten Waffe einer Einheit, Schaden das, was sie je Runde von allem erwarten kann, was sie abfeuert.</translation>
    </message>
    <message>
        <source>Your side has no units yet.</source>
        <translation>Deine Seite hat noch keine Einheiten.</translation>
    </message>
    <message>
        <source>Left after the battle</source>
        <translation>Übrig nach dem Kampf</translation>
    </message>
    <message>
        <source>Kit totals</source>
        <translation>Ausrüstung insgesamt</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ware</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Verlauf eines Kampfes</translation>
    </message>
    <message>
        <source>This is simulated battle %1 of seed %2, and only one of the ways in which it can go.</source>
        <translation>Dies ist der simulierte Kampf %1 mit Seed %2, und nur einer von vielen möglichen Verläufen.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which the window shows.</source>
        <translation>
            <numerusform>… und %n mehr, im Fenster zu sehen.</numerusform>
            <numerusform>… und %n weitere, im Fenster zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart is of one moment. The recommended change rests on whole battles, so where they differ, go by that.</source>
        <translation>Das Diagramm zeigt einen Augenblick. Die empfohlene Änderung beruht auf ganzen Kämpfen; wo beide abweichen, halte dich an sie.</translation>
    </message>
    <message>
        <source>This search is only for other forces. The best change may also be one of orders or skills.</source>
        <translation>Diese Suche gilt nur anderen Truppen. Die beste Änderung kann auch Befehle oder Fähigkeiten betreffen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A box is %1.</source>
        <translation>Ein Kästchen zählt %1.</translation>
    </message>
    <message>
        <source>Fight it only if you can harvest the debris: without that it costs more than it brings.</source>
        <translation>Kämpfe nur, wenn du die Trümmer abbauen kannst: Ohne sie kostet es mehr, als es bringt.</translation>
    </message>
</context>
<context>
    <name>report date</name>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>roster</name>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>benched</source>
        <translation>in Reserve</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>Nach unten aus&amp;füllen</translation>
    </message>
    <message>
        <source>%1 of %2 spare</source>
        <translation>%1 von %2 frei</translation>
    </message>
    <message>
        <source>What you own, the best first</source>
        <translation>Dein Besitz, das Beste zuerst</translation>
    </message>
    <message>
        <source>The best first</source>
        <translation>Das Beste zuerst</translation>
    </message>
    <message>
        <source>%1 does not go there. Choose from the list that Enter opens.</source>
        <translation>%1 passt dort nicht. Wähle aus der Liste, die Enter öffnet.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Anz.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The chance of its best weapon at the plan&apos;s range.</source>
        <translation>Die Chance ihrer besten Waffe auf die Distanz des Plans.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>What the whole row can expect to do in a round, at the plan&apos;s range.</source>
        <translation>Was die ganze Zeile in einer Runde auf die Distanz des Plans erwarten kann.</translation>
    </message>
    <message>
        <source>%1 have no such thing. Leave that cell empty.</source>
        <translation>%1 haben so etwas nicht. Lass diese Zelle leer.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>The clipboard has more columns than there are from here on. Paste it further left.</source>
        <translation>Die Zwischenablage hat mehr Spalten, als ab hier folgen. Füge sie weiter links ein.</translation>
    </message>
    <message>
        <source>The clipboard has more lines than %1 has rows from here on. To add rows, name each one&apos;s type in the column Unit.</source>
        <translation>Die Zwischenablage hat mehr Zeilen, als %1 ab hier hat. Um Zeilen anzufügen, nenne jeweils den Typ in der Spalte Einheit.</translation>
    </message>
    <message>
        <source>Can hardly hit at this range: %1.</source>
        <translation>Trifft auf diese Distanz kaum: %1.</translation>
    </message>
</context>
<context>
    <name>rules revision</name>
    <message>
        <source>Year 24 Day 357</source>
        <translation>Jahr 24, Tag 357</translation>
    </message>
    <message>
        <source>classic 3.2e, ge-next 0.3.2</source>
        <translation>classic 3.2e, ge-next 0.3.2</translation>
    </message>
    <message>
        <source>help page 1</source>
        <translation>Hilfeseite 1</translation>
    </message>
    <message>
        <source>version 11</source>
        <translation>Version 11</translation>
    </message>
    <message>
        <source>PlanetsWiki, model 1</source>
        <translation>PlanetsWiki, Modell 1</translation>
    </message>
    <message>
        <source>patch 1.9, LowVisibility 2.0.0</source>
        <translation>Patch 1.9, LowVisibility 2.0.0</translation>
    </message>
</context>
<context>
    <name>sections</name>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Recommended order</source>
        <translation>Empfohlener Befehl</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Deine Notizen</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>Auf einen Blick</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Kit totals</source>
        <translation>Ausrüstung insgesamt</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Best changes</source>
        <translation>Beste Änderungen</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Billigste Streitmacht</translation>
    </message>
    <message>
        <source>Against the pinned plan</source>
        <translation>Vergleich mit dem angehefteten Plan</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Charts: %1</source>
        <translation>Diagramme: %1</translation>
    </message>
    <message>
        <source>Explorer&apos;s chart</source>
        <translation>Diagramm des Waffenvergleichs</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Verlauf eines Kampfes</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Assumptions and settings</source>
        <translation>Annahmen und Einstellungen</translation>
    </message>
    <message>
        <source>Catalogue entries</source>
        <translation>Katalogeinträge</translation>
    </message>
    <message>
        <source>Log of a battle</source>
        <translation>Protokoll eines Kampfes</translation>
    </message>
    <message>
        <source>Record sheets</source>
        <translation>Datenbögen</translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message>
        <source>Brief</source>
        <translation>Kurzbericht</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Voller Bericht</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Verlauf eines Kampfes</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Record sheet</source>
        <translation>Datenbogen</translation>
    </message>
</context>
<context>
    <name>story</name>
    <message>
        <source>Round by round</source>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>Unit by unit</source>
        <translation>Einheit für Einheit</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 durch %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Attackers deal</source>
        <translation>Schaden der Angreifer</translation>
    </message>
    <message>
        <source>Defenders deal</source>
        <translation>Schaden der Verteidiger</translation>
    </message>
    <message>
        <source>Attackers left</source>
        <translation>Angreifer übrig</translation>
    </message>
    <message>
        <source>Defenders left</source>
        <translation>Verteidiger übrig</translation>
    </message>
    <message>
        <source>Who fell to whom</source>
        <translation>Wer durch wen fiel</translation>
    </message>
    <message>
        <source>Who fell</source>
        <translation>Wer fiel</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>durch %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>in Runde %1</translation>
    </message>
    <message>
        <source>the rest %1</source>
        <translation>der Rest: %1</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Ausgeteilt</translation>
    </message>
    <message>
        <source>Overkill</source>
        <translation>Überschuss</translation>
    </message>
    <message>
        <source>Damage beyond what its targets had left. It is not counted as dealt.</source>
        <translation>Schaden über das hinaus, was die Ziele noch hatten. Er zählt nicht als ausgeteilt.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erlitten</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Schicksal</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which lost fewer.</source>
        <translation>
            <numerusform>… und %n mehr, mit weniger Verlusten.</numerusform>
            <numerusform>… und %n weitere, mit weniger Verlusten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · out: %2</source>
        <translation>%1 · ausgefallen: %2</translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>▸ marks the plan.</source>
        <translation>▸ markiert den Plan.</translation>
    </message>
    <message>
        <source>▸ %1</source>
        <translation>▸ %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>benched</source>
        <translation>in Reserve</translation>
    </message>
    <message>
        <source>Catalogue entries in use</source>
        <translation>Verwendete Katalogeinträge</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>≈ marks an estimate, which is not the game&apos;s figure.</source>
        <translation>≈ markiert eine Schätzung, also keinen Wert aus dem Spiel.</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown, which is the limit here. The command “muster table” lists them all.</source>
        <translation>Nur die ersten %1 Zeilen werden gezeigt, das ist hier die Grenze. Der Befehl „muster table“ listet alle auf.</translation>
    </message>
</context>
<context>
    <name>targets</name>
    <message>
        <source>There are no ships to send. List those that you own in the hangar.</source>
        <translation>Es gibt keine Schiffe zum Losschicken. Trage deine im Hangar ein.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>This plan has none.</source>
        <translation>Dieser Plan hat keine.</translation>
    </message>
    <message>
        <source>Missions are for the attackers. Make them your side.</source>
        <translation>Einsätze gibt es nur für die Angreifer. Mache sie zu deiner Seite.</translation>
    </message>
    <message>
        <source>The missions are flown by your first fleet alone.</source>
        <translation>Die Einsätze fliegt deine erste Flotte allein.</translation>
    </message>
    <message>
        <source>Left out, since the scan did not show all that may fight: %1. Scan again, or untick “Not seen” in its form.</source>
        <translation>Ausgelassen, weil der Scan nicht alles zeigte, was kämpfen könnte: %1. Scanne erneut oder entferne im Formular die Haken bei „Nicht gesehen“.</translation>
    </message>
    <message>
        <source>Left out, at the bashing limit: %1.</source>
        <translation>Ausgelassen, an der Bashing-Grenze: %1.</translation>
    </message>
    <message>
        <source>Left out, since it cannot be fought: %1.</source>
        <translation>Ausgelassen, weil kein Kampf möglich ist: %1.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Flug</translation>
    </message>
    <message>
        <source>One way, at the speed in your fleet&apos;s form.</source>
        <translation>Einfacher Weg, mit der Geschwindigkeit aus dem Formular deiner Flotte.</translation>
    </message>
    <message>
        <source>Profit with debris</source>
        <translation>Gewinn mit Trümmern</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Je Stunde</translation>
    </message>
    <message>
        <source>The profit for each hour there and back.</source>
        <translation>Der Gewinn je Stunde des Hin- und Rückflugs.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Schicken</translation>
    </message>
    <message>
        <source>Scan&apos;s age</source>
        <translation>Alter des Scans</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Nicht gesehen</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>Units, on average.</source>
        <translation>Einheiten, im Mittel.</translation>
    </message>
    <message>
        <source>They lose</source>
        <translation>Gegner verliert</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>The chance to win this fight and all that are listed before it, with the wounds carried over.</source>
        <translation>Die Chance, diesen und alle davor aufgeführten Kämpfe zu gewinnen, wobei Wunden bleiben.</translation>
    </message>
    <message>
        <source>Then left</source>
        <translation>Dann übrig</translation>
    </message>
    <message>
        <source>Your units, in the patrols that get this far.</source>
        <translation>Deine Einheiten, in den Patrouillen, die so weit kommen.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>No mission pays.</source>
        <translation>Kein Einsatz lohnt sich.</translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation>%1 von %2 Slots</translation>
    </message>
    <message>
        <source>At home: %1.</source>
        <translation>Zu Hause: %1.</translation>
    </message>
    <message>
        <source>In turn: a patrol that meets them in the order listed, and ends with the first fight that it does not win. Known to ±%1 points.</source>
        <translation>Der Reihe nach: eine Patrouille, die sie in dieser Reihenfolge trifft und mit dem ersten nicht gewonnenen Kampf endet. Auf ±%1 Punkte genau.</translation>
    </message>
    <message>
        <source>A later wave meets what one simulated battle left, repairs included. It must land after the wave before it.</source>
        <translation>Eine spätere Welle trifft auf das, was ein simulierter Kampf übrig ließ, samt Reparaturen. Sie muss nach der vorigen ankommen.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>From the launch of the first wave, to land five seconds after the one before.</source>
        <translation>Vom Start der ersten Welle an, um fünf Sekunden nach der vorigen anzukommen.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>The chance that the enemy wins.</source>
        <translation>Die Chance, dass der Gegner gewinnt.</translation>
    </message>
    <message>
        <source>On average, over fights won and lost.</source>
        <translation>Im Mittel über gewonnene und verlorene Kämpfe.</translation>
    </message>
</context>
<context>
    <name>unknowns</name>
    <message>
        <source>What to scout</source>
        <translation>Was aufzuklären ist</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>%1 if lowest</source>
        <translation>%1, wenn am niedrigsten</translation>
    </message>
    <message>
        <source>%1 if highest</source>
        <translation>%1, wenn am höchsten</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>How far it moves the chance, in points</source>
        <translation>Wie weit es die Chance bewegt, in Punkten</translation>
    </message>
    <message>
        <source>Each is set to its ends while the others stay unknown. A grey swing is within the sampling error.</source>
        <translation>Jede wird auf ihre Enden gesetzt, während die anderen unbekannt bleiben. Ein grauer Ausschlag liegt im Stichprobenfehler.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>kein Kampf</translation>
    </message>
    <message>
        <source>Each unknown is at the middle of its span.</source>
        <translation>Jede Unbekannte steht in der Mitte ihrer Spanne.</translation>
    </message>
    <message>
        <source>A band reaches to where each side&apos;s unknowns are at their ends.</source>
        <translation>Ein Band reicht bis dorthin, wo die Unbekannten jeder Seite an ihren Enden stehen.</translation>
    </message>
</context>
<context>
    <name>views</name>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
</context>
</TS>
