<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>about</name>
    <message>
        <source>Libraries</source>
        <translation>Bibliothèques logicielles</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Logiciel</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La fenêtre</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Les graphiques</translation>
    </message>
    <message>
        <source>The library</source>
        <translation>La bibliothèque</translation>
    </message>
    <message>
        <source>Public domain</source>
        <translation>Domaine public</translation>
    </message>
    <message>
        <source>Random distributions</source>
        <translation>Les lois de probabilité</translation>
    </message>
    <message>
        <source>Vector instructions</source>
        <translation>Les instructions vectorielles</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Les classeurs</translation>
    </message>
    <message>
        <source>Share codes</source>
        <translation>Les codes de partage</translation>
    </message>
    <message>
        <source>Encodings and letter case</source>
        <translation>Encodages et casse</translation>
    </message>
    <message>
        <source>Plans and other JSON</source>
        <translation>Plans et autre JSON</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
</context>
<context>
    <name>advice</name>
    <message numerus="yes">
        <source>%n point(s) cannot be fought: %1</source>
        <translation>
            <numerusform>%n point ne peut pas être simulé&#xa0;: %1</numerusform>
            <numerusform>%n points ne peuvent pas être simulés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>That plan is for %1. Choose one for this game.</source>
        <translation>Ce plan est fait pour %1. Choisissez-en un pour le jeu actuel.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglé</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Ce plan</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Le stock</translation>
    </message>
    <message>
        <source>For %1: %2</source>
        <translation>Pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>with a warning</source>
        <translation>avec un avertissement</translation>
    </message>
    <message>
        <source>Click a point to apply it.</source>
        <translation>Cliquez sur un point pour l’appliquer.</translation>
    </message>
    <message>
        <source>Choose from 1 to %1 rows or types that the force may be made of.</source>
        <translation>Choisissez de 1 à %1 lignes ou types dont la force peut se composer.</translation>
    </message>
    <message>
        <source>%1 is neither a row of %2 nor a type of unit. %3</source>
        <translation>%1 n’est ni une ligne du groupe %2 ni un type d’unité. %3</translation>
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
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (ligne %2)</translation>
    </message>
    <message>
        <source>add %1 × %2</source>
        <translation>ajouter %1 × %2</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>ajouter %1</translation>
    </message>
    <message>
        <source>Both win exactly as often.</source>
        <translation>Les deux gagnent exactement aussi souvent.</translation>
    </message>
    <message>
        <source>Too close to call: the win chances differ by %1 points.</source>
        <translation>Trop serré pour trancher&#xa0;: l’écart entre les chances de victoire est de %1&#xa0;pt.</translation>
    </message>
    <message>
        <source>“%1” wins more often, by %2 points.</source>
        <translation>«&#xa0;%1&#xa0;» gagne plus souvent, avec un écart de %2&#xa0;pt.</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Ennemi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>With half its 95 % interval</source>
        <translation>Avec la moitié de son intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Vos pertes</translation>
    </message>
    <message>
        <source>They lose</source>
        <translation>Pertes ennemies</translation>
    </message>
    <message>
        <source>Your force costs</source>
        <translation>Coût de votre force</translation>
    </message>
    <message>
        <source>Their force costs</source>
        <translation>Coût de la force ennemie</translation>
    </message>
    <message>
        <source>The chances are exact.</source>
        <translation>Les chances sont exactes.</translation>
    </message>
    <message numerus="yes">
        <source>Both fought the same %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Les deux ont livré %n bataille, la même, avec les mêmes tirages.</numerusform>
            <numerusform>Les deux ont livré les %n mêmes batailles, avec les mêmes tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>your losses %1</source>
        <translation>vos pertes %1</translation>
    </message>
    <message>
        <source>This battle is too large for advice to be worked out with a report. Ask for each kind by itself.</source>
        <translation>Cette bataille est trop grande pour calculer les conseils avec un rapport. Demandez chaque conseil séparément.</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Force la moins chère</translation>
    </message>
    <message>
        <source>Against the pinned plan</source>
        <translation>Face au plan épinglé</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>This plan has no numeric field %1. %2</source>
        <translation>Ce plan n’a pas de champ numérique %1. %2</translation>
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
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>%1=</source>
        <translation>%1=</translation>
    </message>
    <message>
        <source>You all but always win, so changes are ranked by the losses that they save.</source>
        <translation>Vous gagnez presque toujours&#xa0;: les changements sont donc classés selon les pertes qu’ils évitent.</translation>
    </message>
    <message>
        <source>No single change wins this, so they are ranked by what more the enemy loses.</source>
        <translation>Aucun changement isolé ne fait gagner&#xa0;: ils sont donc classés selon ce que l’ennemi perd en plus.</translation>
    </message>
    <message>
        <source>None of the changes that help has a price.</source>
        <translation>Aucun des changements utiles n’a de prix.</translation>
    </message>
    <message>
        <source>None of the changes that were tried helps.</source>
        <translation>Aucun des changements essayés n’aide.</translation>
    </message>
    <message>
        <source>No change clearly helps.</source>
        <translation>Aucun changement n’aide nettement.</translation>
    </message>
    <message>
        <source>Best for its cost: %1.</source>
        <translation>Le meilleur pour son coût&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Best: %1.</source>
        <translation>Le meilleur&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n other change(s) may be as good.</source>
        <translation>
            <numerusform>%n autre changement le vaut peut-être.</numerusform>
            <numerusform>%n autres changements le valent peut-être.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Destroys</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Single changes</source>
        <translation>Changements isolés</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>= marks changes that are too close to tell apart</source>
        <translation>= signale des changements trop proches pour être départagés</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Points of win chance</source>
        <translation>Points de chances de victoire</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Half the 95 % interval of the gain</source>
        <translation>Moitié de l’intervalle à 95&#xa0;% du gain</translation>
    </message>
    <message>
        <source>What it adds to the cost of your side</source>
        <translation>Ce qu’il ajoute au coût de votre camp</translation>
    </message>
    <message>
        <source>Per %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>The gain for this much cost</source>
        <translation>Le gain rapporté à ce coût</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) tried, all on the same luck.</source>
        <translation>
            <numerusform>%n changement essayé, avec les mêmes tirages.</numerusform>
            <numerusform>%n changements essayés, tous avec les mêmes tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gains are points of win chance.</source>
        <translation>Les gains sont en points de chances de victoire.</translation>
    </message>
    <message>
        <source>Gains are mean losses (%1).</source>
        <translation>Les gains sont en pertes moyennes (%1).</translation>
    </message>
    <message>
        <source>= marks a tie. Skills, research and orders have no price here.</source>
        <translation>= signale une égalité. Compétences, recherches et ordres n’ont pas de prix ici.</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>This game counts no profit. Ask for the least cost or the least losses.</source>
        <translation>Ce jeu ne calcule pas de profit. Demandez le coût minimal ou les pertes minimales.</translation>
    </message>
    <message>
        <source>Not everything has a stock limit, so only forces that cost up to %1 were tried.</source>
        <translation>Certains stocks sont illimités&#xa0;: seules les forces coûtant au plus %1 ont donc été essayées.</translation>
    </message>
    <message>
        <source>No force that the game allows without a warning wins often enough.</source>
        <translation>Aucune force admise par le jeu sans avertissement ne gagne assez souvent.</translation>
    </message>
    <message>
        <source>Out of stock, or unable to take part: %1.</source>
        <translation>Sans stock, ou hors d’état de participer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Without a price, and so taken to be free: %1.</source>
        <translation>Sans prix, donc au coût supposé nul&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing here has a price, so the cost is the number of units.</source>
        <translation>Rien ici n’a de prix&#xa0;: le coût est donc le nombre d’unités.</translation>
    </message>
    <message>
        <source>Looking for a force that wins…</source>
        <translation>Recherche d’une force gagnante…</translation>
    </message>
    <message>
        <source>The best so far: %1.</source>
        <translation>La meilleure pour l’instant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing allowed wins %1 of the time. Allow other types or more stock, or ask for less.</source>
        <translation>Rien de ce qui est autorisé ne gagne dans %1 des cas. Autorisez d’autres types ou plus de stock, ou visez moins haut.</translation>
    </message>
    <message>
        <source>The search ended without a force that wins %1 of the time. Allow other types, or ask for less.</source>
        <translation>La recherche n’a trouvé aucune force qui gagne dans %1 des cas. Autorisez d’autres types, ou visez moins haut.</translation>
    </message>
    <message>
        <source>The cheapest force found that wins %1 of the time: %2.</source>
        <translation>La moins chère des forces trouvées qui gagnent dans %1 des cas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that win %1 of the time, this loses least: %2.</source>
        <translation>Des forces trouvées qui gagnent dans %1 des cas, voici celle qui perd le moins&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that win %1 of the time, this profits most: %2.</source>
        <translation>Des forces trouvées qui gagnent dans %1 des cas, voici la plus rentable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>What a win chance costs</source>
        <translation>Le prix des chances de victoire</translation>
    </message>
    <message>
        <source>The best force found at each cost</source>
        <translation>La meilleure force trouvée pour chaque coût</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer&apos;s chance is exact.</source>
        <translation>Les chances de la solution sont exactes.</translation>
    </message>
    <message numerus="yes">
        <source>The answer was confirmed on %n battle(s) that the search had not seen.</source>
        <translation>
            <numerusform>La solution a été confirmée sur %n bataille non utilisée par la recherche.</numerusform>
            <numerusform>La solution a été confirmée sur %n batailles non utilisées par la recherche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>The mean cost of what is lost</source>
        <translation>Le coût moyen de ce qui est perdu</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Profit</translation>
    </message>
    <message>
        <source>%1 (with a warning)</source>
        <translation>%1 (avec un avertissement)</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Break-even at %1</source>
        <translation>Équilibre à %1</translation>
    </message>
    <message>
        <source>Down: %1. Across: %2</source>
        <translation>Lignes&#xa0;: %1. Colonnes&#xa0;: %2</translation>
    </message>
    <message>
        <source>The battle cannot be fought at any of these values. %1</source>
        <translation>La bataille ne peut être livrée pour aucune de ces valeurs. %1</translation>
    </message>
    <message>
        <source>Your win chance stays near %1 throughout.</source>
        <translation>Vos chances de victoire restent partout proches de %1.</translation>
    </message>
    <message>
        <source>You win half the time at about %1, and again at %2.</source>
        <translation>Vous gagnez une fois sur deux vers %1, puis de nouveau vers %2.</translation>
    </message>
    <message>
        <source>You win half the time at about %1.</source>
        <translation>Vous gagnez une fois sur deux vers %1.</translation>
    </message>
    <message>
        <source>Your best chance is %1, at %2.</source>
        <translation>Vos meilleures chances sont de %1, à %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each point rests on at least %n battle(s), with the same luck.</source>
        <translation>
            <numerusform>Chaque point repose sur au moins %n bataille, avec les mêmes tirages.</numerusform>
            <numerusform>Chaque point repose sur au moins %n batailles, avec les mêmes tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win chance in the course of battle %1</source>
        <translation>Chances de victoire au fil de la bataille %1</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Après le tour</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Battle %1 had no turning point: its end was never much in doubt.</source>
        <translation>La bataille %1 n’a pas connu de tournant&#xa0;: son issue n’a jamais fait grand doute.</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>au tour %1</translation>
    </message>
    <message>
        <source>in rounds %1 to %2</source>
        <translation>aux tours %1 à %2</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 et %2</translation>
    </message>
    <message>
        <source>Battle %1 turned %2: your win chance went from %3 to %4.</source>
        <translation>La bataille %1 a basculé %2&#xa0;: vos chances de victoire sont passées de %3 à %4.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message numerus="yes">
        <source>From each point, %n copy(s) of the battle went on with other luck.</source>
        <translation>
            <numerusform>Depuis chaque point, %n copie de la bataille a continué avec d’autres tirages.</numerusform>
            <numerusform>Depuis chaque point, %n copies de la bataille ont continué avec d’autres tirages.</numerusform>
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
        <translation>Plus d’unités</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Skills and research</source>
        <translation>Compétences et recherche</translation>
    </message>
    <message>
        <source>Orders and range</source>
        <translation>Ordres et distance</translation>
    </message>
    <message>
        <source>In this game units carry no equipment. Ask for the cheapest force instead.</source>
        <translation>Dans ce jeu, les unités ne portent pas d’équipement. Demandez plutôt la force la moins chère.</translation>
    </message>
    <message>
        <source>There is nobody to equip yet. Add some units to your side.</source>
        <translation>Il n’y a encore personne à équiper. Ajoutez des unités à votre camp.</translation>
    </message>
    <message>
        <source>Nothing at hand does better than what they carry. Your win chance is %1.</source>
        <translation>Rien de disponible ne vaut mieux que ce qu’ils portent. Votre chance de victoire est de %1.</translation>
    </message>
    <message>
        <source>Your win chance goes from %1 to %2, and your side&apos;s cost changes by %3.</source>
        <translation>Votre chance de victoire passe de %1 à %2, et le coût de votre camp varie de %3.</translation>
    </message>
    <message>
        <source>%1 a round (%2)</source>
        <translation>%1 par tour (%2)</translation>
    </message>
    <message>
        <source>lasts %1 longer</source>
        <translation>tient %1 de plus</translation>
    </message>
    <message>
        <source>lasts %1 less long</source>
        <translation>tient %1 de moins</translation>
    </message>
    <message>
        <source>does not go with the rest of this slot</source>
        <translation>ne va pas avec le reste de cet emplacement</translation>
    </message>
    <message>
        <source>no change here</source>
        <translation>ne change rien ici</translation>
    </message>
    <message>
        <source>It keeps to what you own.</source>
        <translation>Le conseil s’en tient à ce que vous possédez.</translation>
    </message>
    <message>
        <source>It keeps to what you own, and adds at most %1 to your side&apos;s cost.</source>
        <translation>Le conseil s’en tient à ce que vous possédez, et ajoute au plus %1 au coût de votre camp.</translation>
    </message>
    <message>
        <source>It adds at most %1 to your side&apos;s cost.</source>
        <translation>Le conseil ajoute au plus %1 au coût de votre camp.</translation>
    </message>
    <message numerus="yes">
        <source>%n more promised less, and were not fought.</source>
        <translation>
            <numerusform>%n autre promettait moins et n’a pas été simulé.</numerusform>
            <numerusform>%n autres promettaient moins et n’ont pas été simulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance at least</source>
        <translation>Chances min.</translation>
    </message>
    <message>
        <source>A battle that leaves loot behind counts as a failure.</source>
        <translation>Une bataille qui laisse du butin sur place compte comme un échec.</translation>
    </message>
    <message>
        <source>Both succeed exactly as often.</source>
        <translation>Les deux réussissent exactement aussi souvent.</translation>
    </message>
    <message>
        <source>Too close to call: the chances of success differ by %1 points.</source>
        <translation>Trop serré pour trancher&#xa0;: l’écart entre les chances de réussite est de %1&#xa0;pt.</translation>
    </message>
    <message>
        <source>“%1” succeeds more often, by %2 points.</source>
        <translation>«&#xa0;%1&#xa0;» réussit plus souvent, avec un écart de %2&#xa0;pt.</translation>
    </message>
    <message>
        <source>%1: no clear change</source>
        <translation>%1&#xa0;: pas d’écart net</translation>
    </message>
    <message>
        <source>%1 %2 points</source>
        <translation>%1 %2&#xa0;pt</translation>
    </message>
    <message>
        <source>Nothing at hand does better than what they carry. Your chance of success is %1.</source>
        <translation>Rien de disponible ne vaut mieux que ce qu’ils portent. Votre chance de réussite est de %1.</translation>
    </message>
    <message>
        <source>Your chance of success goes from %1 to %2, and your side&apos;s cost changes by %3.</source>
        <translation>Votre chance de réussite passe de %1 à %2, et le coût de votre camp varie de %3.</translation>
    </message>
    <message>
        <source>Chance to survive</source>
        <translation>Chances de survie</translation>
    </message>
    <message>
        <source>Chance to deny a profit</source>
        <translation>Chances de priver de profit</translation>
    </message>
    <message>
        <source>Success is that your side is not wiped out.</source>
        <translation>Il y a réussite si votre camp n’est pas anéanti.</translation>
    </message>
    <message>
        <source>Success is that the attackers make no profit, even with the debris.</source>
        <translation>Il y a réussite si les attaquants ne font aucun profit, même avec les débris.</translation>
    </message>
    <message>
        <source>You all but always succeed, so changes are ranked by the losses that they save.</source>
        <translation>Vous réussissez presque toujours&#xa0;: les changements sont donc classés selon les pertes qu’ils évitent.</translation>
    </message>
    <message>
        <source>No single change succeeds, so they are ranked by what more the enemy loses.</source>
        <translation>Aucun changement isolé ne fait réussir&#xa0;: ils sont donc classés selon ce que l’ennemi perd en plus.</translation>
    </message>
    <message>
        <source>Your win chance rises to about %1.</source>
        <translation>Votre chance de victoire monte à environ %1.</translation>
    </message>
    <message>
        <source>Your chance of success rises to about %1.</source>
        <translation>Votre chance de réussite monte à environ %1.</translation>
    </message>
    <message>
        <source>%1, if theirs is unknown: no choice succeeds, and %2 loses least.</source>
        <translation>%1, si le choix adverse est inconnu&#xa0;: aucun ne réussit, et %2 perd le moins.</translation>
    </message>
    <message>
        <source>%1, if theirs is unknown: %2 is best, with %3 on average and %4 at worst.</source>
        <translation>%1, si le choix adverse est inconnu&#xa0;: %2 est le meilleur, avec %3 en moyenne et %4 au pire.</translation>
    </message>
    <message>
        <source>%1 is safest, with %2 at worst.</source>
        <translation>%1 est le plus sûr, avec %2 au pire.</translation>
    </message>
    <message>
        <source>Points of the chance of success</source>
        <translation>Points de chances de réussite</translation>
    </message>
    <message>
        <source>Gains are points of the chance of success.</source>
        <translation>Les gains sont en points de chances de réussite.</translation>
    </message>
    <message>
        <source>%1 (with %2)</source>
        <translation>%1 (avec %2)</translation>
    </message>
    <message>
        <source>no units</source>
        <translation>aucune unité</translation>
    </message>
    <message>
        <source>%1 is not a group of this side. %2</source>
        <translation>%1 n’est pas un groupe de ce camp. %2</translation>
    </message>
    <message>
        <source>Only the attackers of a fleet game carry loot. Ask without it.</source>
        <translation>Seuls les attaquants d’un jeu de flottes emportent du butin. Retirez cette condition.</translation>
    </message>
    <message>
        <source>Left as they are, and not in the cost: %1.</source>
        <translation>Sans changement, et hors du coût&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Looking for a force that succeeds…</source>
        <translation>Recherche d’une force qui réussit…</translation>
    </message>
    <message>
        <source>Nothing allowed succeeds %1 of the time. Allow other types or more stock, or ask for less.</source>
        <translation>Rien de ce qui est autorisé ne réussit dans %1 des cas. Autorisez d’autres types ou plus de stock, ou visez moins haut.</translation>
    </message>
    <message>
        <source>The search ended without a force that succeeds %1 of the time. Allow other types, or ask for less.</source>
        <translation>La recherche n’a trouvé aucune force qui réussit dans %1 des cas. Autorisez d’autres types, ou visez moins haut.</translation>
    </message>
    <message>
        <source>The cheapest force found that succeeds %1 of the time: %2.</source>
        <translation>La moins chère des forces trouvées qui réussissent dans %1 des cas&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that succeed %1 of the time, this loses least: %2.</source>
        <translation>Des forces trouvées qui réussissent dans %1 des cas, voici celle qui perd le moins&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Of the forces found that succeed %1 of the time, this profits most: %2.</source>
        <translation>Des forces trouvées qui réussissent dans %1 des cas, voici la plus rentable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>With the debris</source>
        <translation>Avec les débris</translation>
    </message>
    <message>
        <source>What a chance of success costs</source>
        <translation>Le prix des chances de réussite</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Profit avec les débris</translation>
    </message>
    <message>
        <source>Best: %1 for %2</source>
        <translation>Meilleur&#xa0;: %1 pour %2</translation>
    </message>
    <message>
        <source>%1 stays near %2 throughout.</source>
        <translation>%1 reste partout proche de %2.</translation>
    </message>
    <message>
        <source>%1 runs from %2 up to %3, at %4.</source>
        <translation>%1 va de %2 jusqu’à %3, pour %4.</translation>
    </message>
    <message>
        <source>In each cell, “%1” stands over “%2”. The tint changes at break-even.</source>
        <translation>Chaque case donne «&#xa0;%1&#xa0;» et, dessous, «&#xa0;%2&#xa0;». La teinte change au point d’équilibre.</translation>
    </message>
    <message>
        <source>Your chance of success stays near %1 throughout.</source>
        <translation>Vos chances de réussite restent partout proches de %1.</translation>
    </message>
    <message>
        <source>You succeed half the time at about %1, and again at %2.</source>
        <translation>Vous réussissez une fois sur deux vers %1, puis de nouveau vers %2.</translation>
    </message>
    <message>
        <source>You succeed half the time at about %1.</source>
        <translation>Vous réussissez une fois sur deux vers %1.</translation>
    </message>
</context>
<context>
    <name>battletech</name>
    <message>
        <source>Its category, %1, is not known, and was taken for Support. Set it by editing the entry.</source>
        <translation>Sa catégorie, %1, est inconnue et a été lue comme Soutien. Indiquez-la en modifiant la fiche.</translation>
    </message>
    <message>
        <source>Effects left out: %1</source>
        <translation>Effets omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its ComponentType, %1, is not known, so it was taken for gear. Check that line of the file.</source>
        <translation>Son ComponentType, %1, est inconnu et a été lu comme du matériel. Vérifiez cette ligne du fichier.</translation>
    </message>
    <message>
        <source>It fires no shots. Whatever else it does, such as shooting down missiles, is left out.</source>
        <translation>Cette arme ne tire pas. Ses autres fonctions, comme abattre des missiles, sont omises.</translation>
    </message>
    <message>
        <source>%1 is no StatisticEffect.</source>
        <translation>%1 n’est pas un StatisticEffect.</translation>
    </message>
    <message>
        <source>%1 plays no part in Muster&apos;s fights.</source>
        <translation>%1 ne joue aucun rôle dans les combats de Muster.</translation>
    </message>
    <message>
        <source>%1 uses the operation %2, which Muster lacks.</source>
        <translation>%1 utilise l’opération %2, que Muster ne gère pas.</translation>
    </message>
    <message>
        <source>%1 has a trigger or a target that Muster lacks.</source>
        <translation>%1 a un déclencheur ou une cible que Muster ne gère pas.</translation>
    </message>
    <message>
        <source>Its Description.Id is empty, as in a template.</source>
        <translation>Son Description.Id est vide, comme dans un modèle.</translation>
    </message>
    <message>
        <source>It is only part of a definition, and %1, which it would change, is neither among these files nor in the catalogue. Import the two together.</source>
        <translation>Ce n’est qu’un fragment de définition, et %1, qu’il modifierait, n’est ni dans ces fichiers ni dans le catalogue. Importez les deux ensemble.</translation>
    </message>
    <message>
        <source>It defines no weapon, ammunition, gear, unit, chassis or movement.</source>
        <translation>Il ne définit ni arme, ni munitions, ni matériel, ni unité, ni châssis, ni déplacement.</translation>
    </message>
    <message>
        <source>It is empty. Check that it is the right file.</source>
        <translation>Il est vide. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>il reste du texte après la fin</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3. Mend the file there, or get it again.</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3. Corrigez le fichier à cet endroit, ou récupérez-le de nouveau.</translation>
    </message>
    <message>
        <source>this is past the limit of %1</source>
        <translation>cela dépasse la limite de %1</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>ce commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>le fichier se termine trop tôt</translation>
    </message>
    <message>
        <source>a name in quotation marks, or a closing brace, should come here</source>
        <translation>un nom entre guillemets ou une accolade fermante est attendu ici</translation>
    </message>
    <message>
        <source>a colon should come here</source>
        <translation>un deux-points est attendu ici</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>ce guillemet n’est jamais fermé</translation>
    </message>
    <message>
        <source>a number, a text in quotation marks, true, false or null should come here</source>
        <translation>un nombre, un texte entre guillemets, true, false ou null est attendu ici</translation>
    </message>
    <message>
        <source>These hardpoints are of no known category, and were taken for Support: %1.</source>
        <translation>Ces points d’emport n’ont pas de catégorie connue et ont été lus comme Soutien&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No chassis among these files or in the catalogue uses it. Import it with one.</source>
        <translation>Aucun châssis de ces fichiers ou du catalogue ne l’utilise. Importez-le avec un châssis.</translation>
    </message>
    <message>
        <source>Its chassis is neither among these files nor in the catalogue. Import it together with: %1.</source>
        <translation>Son châssis n’est ni dans ces fichiers ni dans le catalogue. Importez-le avec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It goes without these, which are neither among the usable files nor in the catalogue: %1.</source>
        <translation>Il lui manque ces éléments, absents des fichiers utilisables comme du catalogue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its movement file, %1, is missing, so its speed is estimated as that of the %2.</source>
        <translation>Son fichier de déplacement, %1, manque&#xa0;: sa vitesse est donc estimée d’après le modèle %2.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Victoire des attaquants</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Victoire des défenseurs</translation>
    </message>
    <message>
        <source>Attackers win, the rest being disarmed</source>
        <translation>Victoire des attaquants, l’ennemi étant désarmé</translation>
    </message>
    <message>
        <source>Defenders win, the rest being disarmed</source>
        <translation>Victoire des défenseurs, l’ennemi étant désarmé</translation>
    </message>
    <message>
        <source>Neither side can fight on</source>
        <translation>Aucun camp ne peut continuer</translation>
    </message>
    <message>
        <source>Undecided at the round limit</source>
        <translation>Indécis à la limite de tours</translation>
    </message>
    <message>
        <source>Has a contact before the enemy</source>
        <translation>A un contact avant l’ennemi</translation>
    </message>
    <message>
        <source>Fires first</source>
        <translation>Tire en premier</translation>
    </message>
    <message>
        <source>Round of its first contact</source>
        <translation>Tour du premier contact</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Dégâts infligés</translation>
    </message>
    <message>
        <source>Tons lost</source>
        <translation>Tonnes perdues</translation>
    </message>
    <message>
        <source>Injuries to pilots</source>
        <translation>Blessures des pilotes</translation>
    </message>
    <message>
        <source>Armor and structure</source>
        <translation>Blindage et structure</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Instability</source>
        <translation>Instabilité</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Rear armor</source>
        <translation>Blindage arrière</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Contacts gained</source>
        <translation>Contacts établis</translation>
    </message>
    <message>
        <source>Contacts lost</source>
        <translation>Contacts perdus</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Déplacements</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Weapons fired</source>
        <translation>Tirs des armes</translation>
    </message>
    <message>
        <source>Hits by location</source>
        <translation>Coups par zone</translation>
    </message>
    <message>
        <source>Critical hits</source>
        <translation>Coups critiques</translation>
    </message>
    <message>
        <source>Locations lost</source>
        <translation>Zones perdues</translation>
    </message>
    <message>
        <source>Injuries</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>Marks left by hits</source>
        <translation>Marquages par les coups</translation>
    </message>
    <message>
        <source>Mechs made unsteady</source>
        <translation>’Mechs rendus instables</translation>
    </message>
    <message>
        <source>Knockdowns</source>
        <translation>Chutes</translation>
    </message>
    <message>
        <source>Overheating</source>
        <translation>Surchauffes</translation>
    </message>
    <message>
        <source>Shutdowns</source>
        <translation>Désactivations</translation>
    </message>
    <message>
        <source>Sensor Locks</source>
        <translation>Verrouillages capteurs</translation>
    </message>
    <message>
        <source>Units put out</source>
        <translation>Unités hors de combat</translation>
    </message>
    <message>
        <source>%1 sees %2 at %3</source>
        <translation>%1 voit %2 à %3</translation>
    </message>
    <message>
        <source>%2 slips from sight; %1 keeps a blip at %3: %4</source>
        <translation>%2 sort du champ de vision&#xa0;; %1 garde un écho à %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 has %2 on sensors at %3: %4</source>
        <translation>%1 détecte %2 aux capteurs à %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 stands still</source>
        <translation>%1 reste immobile</translation>
    </message>
    <message>
        <source>%1 moves %2</source>
        <translation>%1 se déplace de %2</translation>
    </message>
    <message>
        <source>%1 jumps %2</source>
        <translation>%1 saute de %2</translation>
    </message>
    <message>
        <source>%1 sprints %2</source>
        <translation>%1 sprinte sur %2</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 redémarre</translation>
    </message>
    <message>
        <source>after getting up</source>
        <translation>après s’être relevé</translation>
    </message>
    <message>
        <source>(evasion %1)</source>
        <translation>(esquive %1)</translation>
    </message>
    <message>
        <source>%1 and braces</source>
        <translation>%1 et se met en garde</translation>
    </message>
    <message>
        <source>%1 and locks on to %2</source>
        <translation>%1 et verrouille %2</translation>
    </message>
    <message>
        <source>%1 and fires at %2</source>
        <translation>%1 et tire sur %2</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3</source>
        <translation>%1 attaque %2 à %3</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from its left</source>
        <translation>%1 attaque %2 à %3, sur son flanc gauche</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from its right</source>
        <translation>%1 attaque %2 à %3, sur son flanc droit</translation>
    </message>
    <message>
        <source>%1 attacks %2 at %3, from behind</source>
        <translation>%1 attaque %2 à %3, par l’arrière</translation>
    </message>
    <message>
        <source>with a called shot</source>
        <translation>avec un tir ciblé</translation>
    </message>
    <message>
        <source>with a Precision Strike</source>
        <translation>avec une Frappe de précision</translation>
    </message>
    <message>
        <source>%1 hits with %2 of %3</source>
        <translation>%1 touche %2 fois sur %3</translation>
    </message>
    <message>
        <source>%1 gets no lock, and holds its missiles</source>
        <translation>%1 ne se verrouille pas, et garde ses missiles</translation>
    </message>
    <message>
        <source>%1 is out of ammunition</source>
        <translation>%1 n’a plus de munitions</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 touche</translation>
    </message>
    <message>
        <source>%1 misses</source>
        <translation>%1 rate</translation>
    </message>
    <message>
        <source>%1, rear</source>
        <translation>%1, arrière</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1: %2 armor left</source>
        <translation>%1&#xa0;: reste %2 de blindage</translation>
    </message>
    <message>
        <source>%1: %2 structure left</source>
        <translation>%1&#xa0;: reste %2 de structure</translation>
    </message>
    <message>
        <source>Critical hit: %1 is damaged</source>
        <translation>Coup critique&#xa0;: %1 subit une avarie</translation>
    </message>
    <message>
        <source>Critical hit: %1 is destroyed</source>
        <translation>Coup critique&#xa0;: %1 est hors d’usage</translation>
    </message>
    <message>
        <source>Critical hit: %1 explodes</source>
        <translation>Coup critique&#xa0;: %1 explose</translation>
    </message>
    <message>
        <source>%1 of %2 is destroyed</source>
        <translation>%2 perd une zone&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pilot of %1 is injured %2: %3 of %4</source>
        <translation>%1&#xa0;: pilote blessé %2, %3 sur %4</translation>
    </message>
    <message>
        <source>by a head hit</source>
        <translation>par un coup à la tête</translation>
    </message>
    <message>
        <source>in the fall</source>
        <translation>dans la chute</translation>
    </message>
    <message>
        <source>as the torso goes</source>
        <translation>à la perte du torse</translation>
    </message>
    <message>
        <source>by the explosion</source>
        <translation>par l’explosion</translation>
    </message>
    <message>
        <source>%1 leaves its mark on %2</source>
        <translation>%1 laisse sa marque sur %2</translation>
    </message>
    <message>
        <source>%1 is unsteady, and loses its evasion</source>
        <translation>%1 est instable, et perd son esquive</translation>
    </message>
    <message>
        <source>%1 is knocked down</source>
        <translation>%1 tombe à terre</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1&#xa0;: unité détruite</translation>
    </message>
    <message>
        <source>%1 is out, its pilot incapacitated</source>
        <translation>%1 est hors de combat, pilote neutralisé</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>the line counts for %1, and sight reaches %2</source>
        <translation>la ligne compte pour %1, et la vue porte à %2</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>en vue</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>hors de vue</translation>
    </message>
    <message>
        <source>Sensor roll</source>
        <translation>Jet de capteurs</translation>
    </message>
    <message>
        <source>two dice %1, screens %2</source>
        <translation>deux dés %1, écrans %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>EW check %1, all else %2</source>
        <translation>test de GE %1, tout le reste %2</translation>
    </message>
    <message>
        <source>Sensors reach</source>
        <translation>Les capteurs portent à</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Capteurs</translation>
    </message>
    <message>
        <source>they are off in round 1</source>
        <translation>ils sont éteints au tour 1</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Informations</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups au but</translation>
    </message>
    <message>
        <source>one roll for all</source>
        <translation>un seul jet pour tous</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Garde</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>incapacitated</source>
        <translation>neutralisé</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Pour toucher</translation>
    </message>
    <message>
        <source>Round 1, with all sensors off</source>
        <translation>Tour 1, tous capteurs éteints</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>The attackers lose contact with %1</source>
        <translation>Les attaquants perdent le contact avec %1</translation>
    </message>
    <message>
        <source>The defenders lose contact with %1</source>
        <translation>Les défenseurs perdent le contact avec %1</translation>
    </message>
    <message>
        <source>%1 overheats at %2: %3 structure from each location but the head</source>
        <translation>%1 surchauffe à %2&#xa0;: %3 de structure en moins dans chaque zone, sauf la tête</translation>
    </message>
    <message>
        <source>%1 shuts down at %2 heat</source>
        <translation>%1 se désactive à %2 de chaleur</translation>
    </message>
    <message>
        <source>%1 locks its sensors on %2 at %3</source>
        <translation>%1 verrouille ses capteurs sur %2 à %3</translation>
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
        <translation>Tir</translation>
    </message>
    <message>
        <source>Indirect fire</source>
        <translation>Tir indirect</translation>
    </message>
    <message>
        <source>Sensor Lock</source>
        <translation>Verrouillage capteurs</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Sight and sensor figures</source>
        <translation>Valeurs de vue et de capteurs</translation>
    </message>
    <message>
        <source>Sight range</source>
        <translation>Portée de vue</translation>
    </message>
    <message>
        <source>Sensor range</source>
        <translation>Portée des capteurs</translation>
    </message>
    <message>
        <source>Visibility added when shut down</source>
        <translation>Visibilité ajoutée si désactivé</translation>
    </message>
    <message>
        <source>Signature added when shut down</source>
        <translation>Signature ajoutée si désactivé</translation>
    </message>
    <message>
        <source>Least signature</source>
        <translation>Signature min.</translation>
    </message>
    <message>
        <source>Extra range once tracked</source>
        <translation>Bonus de portée si suivi</translation>
    </message>
    <message>
        <source>Book figures</source>
        <translation>Valeurs du livre</translation>
    </message>
    <message>
        <source>Sight by light</source>
        <translation>Vue selon la lumière</translation>
    </message>
    <message>
        <source>Metres by day, at twilight and at night.</source>
        <translation>En mètres&#xa0;: de jour, au crépuscule et de nuit.</translation>
    </message>
    <message>
        <source>Sight in rain or smoke</source>
        <translation>Vue sous pluie ou fumée</translation>
    </message>
    <message>
        <source>Rolls for the bands</source>
        <translation>Jets des bandes</translation>
    </message>
    <message>
        <source>The highest roll that scans the short, the medium and the long band.</source>
        <translation>Le jet le plus élevé qui balaie la bande courte, la moyenne et la longue.</translation>
    </message>
    <message>
        <source>Modifier for a book point</source>
        <translation>Valeur d’un point du livre</translation>
    </message>
    <message>
        <source>Concealment points</source>
        <translation>Points de camouflage</translation>
    </message>
    <message>
        <source>Book points at short, medium and long range.</source>
        <translation>Points du livre à courte, moyenne et longue portée.</translation>
    </message>
    <message>
        <source>Void signature, hexes</source>
        <translation>Signature du vide, hex.</translation>
    </message>
    <message>
        <source>A book point for each of these that the target&apos;s move stays within.</source>
        <translation>Un point du livre pour chacun de ces seuils que le déplacement de la cible ne dépasse pas.</translation>
    </message>
    <message>
        <source>Artemis IV and V</source>
        <translation>Artemis IV et V</translation>
    </message>
    <message>
        <source>Missiles against a Narc pod</source>
        <translation>Missiles sur balise Narc</translation>
    </message>
    <message>
        <source>Against a secondary target</source>
        <translation>Sur une cible secondaire</translation>
    </message>
    <message>
        <source>Band widths, in hexes</source>
        <translation>Largeur des bandes, en hexagones</translation>
    </message>
    <message>
        <source>Sensor roll modifiers</source>
        <translation>Modificateurs du jet de capteurs</translation>
    </message>
    <message>
        <source>Against Guardian, Angel, Nova&apos;s ECM, stealth armor, null signature, void signature and Chameleon.</source>
        <translation>Contre Guardian, Angel, l’ECM du Nova, le blindage furtif, la signature nulle, la signature du vide et Chameleon.</translation>
    </message>
    <message>
        <source>LowVisibility&apos;s settings</source>
        <translation>Paramètres de LowVisibility</translation>
    </message>
    <message>
        <source>Sensor range of a mech</source>
        <translation>Portée capteurs, ’Mech</translation>
    </message>
    <message>
        <source>Sensor range of a vehicle</source>
        <translation>Portée capteurs, véhicule</translation>
    </message>
    <message>
        <source>Sensor range of a turret</source>
        <translation>Portée capteurs, tourelle</translation>
    </message>
    <message>
        <source>Least sensor range</source>
        <translation>Portée capteurs min.</translation>
    </message>
    <message>
        <source>Cap on sensor range</source>
        <translation>Portée capteurs max.</translation>
    </message>
    <message>
        <source>0 for none.</source>
        <translation>0 pour aucune limite.</translation>
    </message>
    <message>
        <source>Worst ECM details penalty</source>
        <translation>Pire malus ECM aux détails</translation>
    </message>
    <message>
        <source>Sight by day</source>
        <translation>Vue de jour</translation>
    </message>
    <message>
        <source>Sight at twilight</source>
        <translation>Vue au crépuscule</translation>
    </message>
    <message>
        <source>Sight at night</source>
        <translation>Vue de nuit</translation>
    </message>
    <message>
        <source>Sight factor in rain or snow</source>
        <translation>Facteur de vue, pluie ou neige</translation>
    </message>
    <message>
        <source>Sight factor in light fog</source>
        <translation>Facteur de vue, brume</translation>
    </message>
    <message>
        <source>Sight factor in heavy fog</source>
        <translation>Facteur de vue, brouillard</translation>
    </message>
    <message>
        <source>Least sight range</source>
        <translation>Portée de vue min.</translation>
    </message>
    <message>
        <source>Cap on sight range</source>
        <translation>Portée de vue max.</translation>
    </message>
    <message>
        <source>Identification range</source>
        <translation>Portée d’identification</translation>
    </message>
    <message>
        <source>Mean of the EW check</source>
        <translation>Moyenne du test de GE</translation>
    </message>
    <message>
        <source>Sigma of the EW check</source>
        <translation>Écart type du test de GE</translation>
    </message>
    <message>
        <source>Bonus for Tactics 1 to 10</source>
        <translation>Bonus de Tactique 1 à 10</translation>
    </message>
    <message>
        <source>Penalty without visuals</source>
        <translation>Malus sans visuel</translation>
    </message>
    <message>
        <source>Penalty without sensors</source>
        <translation>Malus sans capteurs</translation>
    </message>
    <message>
        <source>Penalty for firing blind</source>
        <translation>Malus de tir à l’aveugle</translation>
    </message>
    <message>
        <source>Factor on an ECM shield</source>
        <translation>Facteur du bouclier ECM</translation>
    </message>
    <message>
        <source>Factor on ECM jamming</source>
        <translation>Facteur du brouillage ECM</translation>
    </message>
    <message>
        <source>Visibility when shut down</source>
        <translation>Visibilité si désactivé</translation>
    </message>
    <message>
        <source>Signature when shut down</source>
        <translation>Signature si désactivé</translation>
    </message>
    <message>
        <source>Visibility when in cover</source>
        <translation>Visibilité à couvert</translation>
    </message>
    <message>
        <source>To-hit figures</source>
        <translation>Valeurs pour toucher</translation>
    </message>
    <message>
        <source>Base chance</source>
        <translation>Chances de base</translation>
    </message>
    <message>
        <source>For each point of Gunnery</source>
        <translation>Par point d’Artillerie</translation>
    </message>
    <message>
        <source>Loss for a modifier point</source>
        <translation>Perte par point de malus</translation>
    </message>
    <message>
        <source>Points that count in full</source>
        <translation>Points comptés en entier</translation>
    </message>
    <message>
        <source>Loss for each further point</source>
        <translation>Perte par point suivant</translation>
    </message>
    <message>
        <source>Inside minimum range</source>
        <translation>Sous la portée minimale</translation>
    </message>
    <message>
        <source>Minimum range cut by Tactics</source>
        <translation>Portée min. ôtée par Tactique</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>Target mech by class</source>
        <translation>’Mech ciblé, par classe</translation>
    </message>
    <message>
        <source>Light, medium, heavy and assault.</source>
        <translation>Léger, moyen, lourd et d’assaut.</translation>
    </message>
    <message>
        <source>Target vehicle</source>
        <translation>Véhicule ciblé</translation>
    </message>
    <message>
        <source>Target turret</source>
        <translation>Tourelle ciblée</translation>
    </message>
    <message>
        <source>Each evasion pip</source>
        <translation>Par chevron d’esquive</translation>
    </message>
    <message>
        <source>Obstructed line</source>
        <translation>Ligne obstruée</translation>
    </message>
    <message>
        <source>From high ground</source>
        <translation>Depuis une hauteur</translation>
    </message>
    <message>
        <source>Target shut down</source>
        <translation>Cible désactivée</translation>
    </message>
    <message>
        <source>Target prone</source>
        <translation>Cible à terre</translation>
    </message>
    <message>
        <source>Overheated</source>
        <translation>En surchauffe</translation>
    </message>
    <message>
        <source>Stood up</source>
        <translation>S’est relevé</translation>
    </message>
    <message>
        <source>Sprinted</source>
        <translation>A sprinté</translation>
    </message>
    <message>
        <source>Weapon in an arm</source>
        <translation>Arme dans un bras</translation>
    </message>
    <message>
        <source>Weapon damaged</source>
        <translation>Arme endommagée</translation>
    </message>
    <message>
        <source>Lance inspired</source>
        <translation>Lance inspirée</translation>
    </message>
    <message>
        <source>Precision Strike</source>
        <translation>Frappe de précision</translation>
    </message>
    <message>
        <source>Under a Sensor Lock</source>
        <translation>Sous verrouillage capteurs</translation>
    </message>
    <message>
        <source>Target in crystals or radiation</source>
        <translation>Cible en cristaux ou radiations</translation>
    </message>
    <message>
        <source>Attacker in crystals</source>
        <translation>Tireur dans les cristaux</translation>
    </message>
    <message>
        <source>Attacker in radiation</source>
        <translation>Tireur dans les radiations</translation>
    </message>
    <message>
        <source>Skill levels that earn a step</source>
        <translation>Niveaux de compétence donnant un palier</translation>
    </message>
    <message>
        <source>Tactics: better blips</source>
        <translation>Tactique&#xa0;: meilleurs échos</translation>
    </message>
    <message>
        <source>Tactics: minimum range</source>
        <translation>Tactique&#xa0;: portée minimale</translation>
    </message>
    <message>
        <source>Tactics: indirect fire</source>
        <translation>Tactique&#xa0;: tir indirect</translation>
    </message>
    <message>
        <source>Tactics: called shots</source>
        <translation>Tactique&#xa0;: tirs ciblés</translation>
    </message>
    <message>
        <source>Guts: less recoil</source>
        <translation>Cran&#xa0;: moins de recul</translation>
    </message>
    <message>
        <source>Guts: one more injury</source>
        <translation>Cran&#xa0;: une blessure de plus</translation>
    </message>
    <message>
        <source>Guts: more heat</source>
        <translation>Cran&#xa0;: plus de chaleur</translation>
    </message>
    <message>
        <source>Piloting: one more pip</source>
        <translation>Pilotage&#xa0;: un chevron de plus</translation>
    </message>
    <message>
        <source>Piloting: steadier</source>
        <translation>Pilotage&#xa0;: plus stable</translation>
    </message>
    <message>
        <source>Movement figures</source>
        <translation>Valeurs de déplacement</translation>
    </message>
    <message>
        <source>Metres for each pip</source>
        <translation>Mètres par chevron</translation>
    </message>
    <message>
        <source>Most pips</source>
        <translation>Chevrons max.</translation>
    </message>
    <message>
        <source>Pips lost to a Sensor Lock</source>
        <translation>Chevrons ôtés par verrouillage</translation>
    </message>
    <message>
        <source>Jump with 1 to 9 jets</source>
        <translation>Saut avec 1 à 9 réacteurs</translation>
    </message>
    <message>
        <source>Share lost when overheated</source>
        <translation>Part perdue en surchauffe</translation>
    </message>
    <message>
        <source>Share lost with a leg</source>
        <translation>Part perdue avec une jambe</translation>
    </message>
    <message>
        <source>Least share left</source>
        <translation>Part restante min.</translation>
    </message>
    <message>
        <source>Firing arc, each side</source>
        <translation>Arc de tir, par côté</translation>
    </message>
    <message>
        <source>Field around the start</source>
        <translation>Marge autour du départ</translation>
    </message>
    <message>
        <source>How far the field reaches beyond the outermost units.</source>
        <translation>De combien le terrain s’étend au-delà des unités les plus excentrées.</translation>
    </message>
    <message>
        <source>Ground figures</source>
        <translation>Valeurs du terrain</translation>
    </message>
    <message>
        <source>A metre of cover, for sight</source>
        <translation>Mètre de couvert, pour la vue</translation>
    </message>
    <message>
        <source>Sight factor when shut down</source>
        <translation>Facteur de vue si désactivé</translation>
    </message>
    <message>
        <source>Sight factor when prone</source>
        <translation>Facteur de vue à terre</translation>
    </message>
    <message>
        <source>Sensor factor from cover</source>
        <translation>Facteur capteurs à couvert</translation>
    </message>
    <message>
        <source>Signature in forest</source>
        <translation>Signature en forêt</translation>
    </message>
    <message>
        <source>Signature in water</source>
        <translation>Signature dans l’eau</translation>
    </message>
    <message>
        <source>Cost of a metre of forest</source>
        <translation>Coût d’un mètre de forêt</translation>
    </message>
    <message>
        <source>Cost of a metre of water</source>
        <translation>Coût d’un mètre d’eau</translation>
    </message>
    <message>
        <source>Cost of a metre of road</source>
        <translation>Coût d’un mètre de route</translation>
    </message>
    <message>
        <source>Weights of the head, the center, left and right torso, the left and right arm, and the left and right leg.</source>
        <translation>Pondérations de la tête, des torses central, gauche et droit, des bras gauche et droit, et des jambes gauche et droite.</translation>
    </message>
    <message>
        <source>Damage figures</source>
        <translation>Valeurs des dégâts</translation>
    </message>
    <message>
        <source>Mech hit from the front</source>
        <translation>’Mech touché de face</translation>
    </message>
    <message>
        <source>Mech hit from the left</source>
        <translation>’Mech touché par la gauche</translation>
    </message>
    <message>
        <source>Mech hit from the rear</source>
        <translation>’Mech touché de dos</translation>
    </message>
    <message>
        <source>Mech hit when prone</source>
        <translation>’Mech touché à terre</translation>
    </message>
    <message>
        <source>Vehicle hit end on</source>
        <translation>Véhicule touché dans l’axe</translation>
    </message>
    <message>
        <source>Weights of the turret, the near end and each side.</source>
        <translation>Pondérations de la tourelle, de l’extrémité exposée et de chaque flanc.</translation>
    </message>
    <message>
        <source>Vehicle hit side on</source>
        <translation>Véhicule touché de flanc</translation>
    </message>
    <message>
        <source>Weights of the turret, the front and the near side.</source>
        <translation>Pondérations de la tourelle, de l’avant et du flanc exposé.</translation>
    </message>
    <message>
        <source>LRM clustering</source>
        <translation>Groupement des LRM</translation>
    </message>
    <message>
        <source>Factors for the location first hit, and for its neighbours.</source>
        <translation>Facteurs de la première zone touchée, et de ses voisines.</translation>
    </message>
    <message>
        <source>Called shot factor</source>
        <translation>Facteur de tir ciblé</translation>
    </message>
    <message>
        <source>With Called Shot Bonus</source>
        <translation>Avec Bonus de tir ciblé</translation>
    </message>
    <message>
        <source>With Called Shot Mastery</source>
        <translation>Avec Maîtrise du tir ciblé</translation>
    </message>
    <message>
        <source>Share that a guard level stops</source>
        <translation>Part arrêtée par niveau de garde</translation>
    </message>
    <message>
        <source>Factor on a vehicle&apos;s points</source>
        <translation>Facteur des points d’un véhicule</translation>
    </message>
    <message>
        <source>Least critical chance</source>
        <translation>Chances de critique min.</translation>
    </message>
    <message>
        <source>Factor on the AI&apos;s criticals</source>
        <translation>Facteur des critiques de l’IA</translation>
    </message>
    <message>
        <source>Injuries that incapacitate</source>
        <translation>Blessures qui neutralisent</translation>
    </message>
    <message>
        <source>Unsteady at, in percent</source>
        <translation>Instable à, en&#xa0;%</translation>
    </message>
    <message>
        <source>At first, and after each step of Piloting.</source>
        <translation>Au départ, puis après chaque palier de Pilotage.</translation>
    </message>
    <message>
        <source>Stability segments regained</source>
        <translation>Segments de stabilité regagnés</translation>
    </message>
    <message>
        <source>Beyond the current one: standing still, walking, jumping, and bracing or standing up.</source>
        <translation>En plus du segment en cours&#xa0;: immobile, en marchant, en sautant, et en se mettant en garde ou en se relevant.</translation>
    </message>
    <message>
        <source>Heat figures</source>
        <translation>Valeurs de chaleur</translation>
    </message>
    <message>
        <source>Sinking of a bare mech</source>
        <translation>Dissipation d’un ’Mech nu</translation>
    </message>
    <message>
        <source>For a sink in the chassis</source>
        <translation>Par dissipateur du châssis</translation>
    </message>
    <message>
        <source>Heat of a sprint</source>
        <translation>Chaleur d’un sprint</translation>
    </message>
    <message>
        <source>Metres jumped for 1 heat</source>
        <translation>Mètres sautés pour 1 de chaleur</translation>
    </message>
    <message>
        <source>Least heat of a jump</source>
        <translation>Chaleur min. d’un saut</translation>
    </message>
    <message>
        <source>Overheated above</source>
        <translation>Surchauffe au-delà de</translation>
    </message>
    <message>
        <source>More for a step of Guts</source>
        <translation>Bonus par palier de Cran</translation>
    </message>
    <message>
        <source>Shuts down at</source>
        <translation>Désactivation à</translation>
    </message>
    <message>
        <source>Most heat after a restart</source>
        <translation>Chaleur max. au redémarrage</translation>
    </message>
    <message>
        <source>Overheat damage by class</source>
        <translation>Dégâts de surchauffe par classe</translation>
    </message>
    <message>
        <source>Sinking by biome, in percent</source>
        <translation>Dissipation par biome, en&#xa0;%</translation>
    </message>
    <message>
        <source>Temperate, desert, lunar, martian, tundra and polar.</source>
        <translation>Tempéré, désertique, lunaire, martien, toundra et polaire.</translation>
    </message>
    <message>
        <source>Sinking factor in water</source>
        <translation>Facteur de dissipation dans l’eau</translation>
    </message>
    <message>
        <source>The first preset has %1.</source>
        <translation>Le premier préréglage donne %1.</translation>
    </message>
    <message>
        <source>by preset</source>
        <translation>selon préréglage</translation>
    </message>
    <message>
        <source>“%1” needs %2 numbers, such as %3.</source>
        <translation>«&#xa0;%1&#xa0;» demande %2 nombres, par exemple %3.</translation>
    </message>
    <message>
        <source>Mech sensors</source>
        <translation>Capteurs de ’Mech</translation>
    </message>
    <message>
        <source>Light probe</source>
        <translation>Sonde légère</translation>
    </message>
    <message>
        <source>Beagle</source>
        <translation>Beagle</translation>
    </message>
    <message>
        <source>Clan probe</source>
        <translation>Sonde des Clans</translation>
    </message>
    <message>
        <source>Bloodhound</source>
        <translation>Bloodhound</translation>
    </message>
    <message>
        <source>Prototype EW</source>
        <translation>Prototype de GE</translation>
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
        <translation>Capteurs de véhicule</translation>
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
        <translation>ECM du Nova</translation>
    </message>
    <message>
        <source>Stealth armor</source>
        <translation>Blindage furtif</translation>
    </message>
    <message>
        <source>Null signature</source>
        <translation>Signature nulle</translation>
    </message>
    <message>
        <source>Void signature</source>
        <translation>Signature du vide</translation>
    </message>
    <message>
        <source>Chameleon</source>
        <translation>Chameleon</translation>
    </message>
    <message>
        <source>Go nearer if the lance cannot fire from there.</source>
        <translation>Se rapprocher si la lance ne peut pas tirer de là.</translation>
    </message>
    <message>
        <source>Brawl</source>
        <translation>Combat rapproché</translation>
    </message>
    <message>
        <source>Hold a range</source>
        <translation>Tenir une distance</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>Repérer</translation>
    </message>
    <message>
        <source>Hold a range once no armed lancemate is left.</source>
        <translation>Tenir une distance dès qu’il ne reste plus d’équipier armé.</translation>
    </message>
    <message>
        <source>Support by indirect fire</source>
        <translation>Appui par tir indirect</translation>
    </message>
    <message>
        <source>Hold a range once no lancemate is left to spot.</source>
        <translation>Tenir une distance dès qu’il ne reste plus d’équipier pour repérer.</translation>
    </message>
    <message>
        <source>Lie in wait</source>
        <translation>Embuscade</translation>
    </message>
    <message>
        <source>Open fire when a contact comes within its range, or a first shot is fired by anyone.</source>
        <translation>Ouvrir le feu quand un contact arrive à portée, ou dès que quelqu’un tire.</translation>
    </message>
    <message>
        <source>By loadout</source>
        <translation>Selon l’équipement</translation>
    </message>
    <message>
        <source>Support, if half its firepower can fire indirectly.</source>
        <translation>Appuyer, si la moitié de la puissance de feu permet le tir indirect.</translation>
    </message>
    <message>
        <source>With nothing to fire, it braces.</source>
        <translation>Si elle ne peut pas tirer, elle se met en garde.</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translation>Encombrement</translation>
    </message>
    <message>
        <source>Tons</source>
        <translation>Tonnes</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Emplacements</translation>
    </message>
    <message>
        <source>The more it fills, the likelier a critical hit is to strike it.</source>
        <translation>Plus il en occupe, plus un coup critique risque de l’atteindre.</translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>the next</source>
        <translation>la suivante</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>statistic</source>
        <translation>statistique</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>opération</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>range</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>tours</translation>
    </message>
    <message>
        <source>stacks</source>
        <translation>cumul</translation>
    </message>
    <message>
        <source>weapons</source>
        <translation>armes</translation>
    </message>
    <message>
        <source>such as LV_ECM_SHIELD Int_Add 2 allies 90</source>
        <translation>p.&#xa0;ex. LV_ECM_SHIELD Int_Add 2 allies 90</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Of one shot.</source>
        <translation>Pour un tir.</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Heat damage</source>
        <translation>Dégâts thermiques</translation>
    </message>
    <message>
        <source>Critical factor</source>
        <translation>Facteur critique</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>A modifier: below 0 is better.</source>
        <translation>Un modificateur&#xa0;: négatif, c’est mieux.</translation>
    </message>
    <message>
        <source>Recoil</source>
        <translation>Recul</translation>
    </message>
    <message>
        <source>Range, in metres</source>
        <translation>Portée, en mètres</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Beyond this, a shot is at long range.</source>
        <translation>Au-delà, le tir est à longue portée.</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie d’arme</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Ballistic</source>
        <translation>Balistique</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Missile</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Soutien</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Such as Laser or SRM. The missiles of an LRM cluster.</source>
        <translation>Par exemple Laser ou SRM. Les missiles d’un LRM se groupent.</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Sous-type</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Own rounds</source>
        <translation>Coups intégrés</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Guidage</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Néant</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Streak</translation>
    </message>
    <message>
        <source>Narc pod</source>
        <translation>Balise Narc</translation>
    </message>
    <message>
        <source>As its weapons name it, such as AC20.</source>
        <translation>Comme ses armes les nomment, par exemple AC20.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Heat sinking</source>
        <translation>Dissipation</translation>
    </message>
    <message>
        <source>Jump jet</source>
        <translation>Réacteur de saut</translation>
    </message>
    <message>
        <source>Needs ECM</source>
        <translation>Exige un ECM</translation>
    </message>
    <message>
        <source>It works only while its carrier has working ECM.</source>
        <translation>Ne fonctionne que si son porteur a un ECM en état de marche.</translation>
    </message>
    <message>
        <source>Under the book&apos;s rules</source>
        <translation>Selon les règles du livre</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Probe radius, hexes</source>
        <translation>Rayon de sonde, hex.</translation>
    </message>
    <message>
        <source>ECM radius, hexes</source>
        <translation>Rayon ECM, hex.</translation>
    </message>
    <message>
        <source>Concealment</source>
        <translation>Camouflage</translation>
    </message>
    <message>
        <source>Fire control</source>
        <translation>Conduite de tir</translation>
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
        <translation>Une unité peut porter au plus %1 armes, et %2 objets en tout. Retirez-en.</translation>
    </message>
    <message>
        <source>%1 is a distance in metres. Put %2 in LV_ZOOM_ATTACK.</source>
        <translation>%1 est une distance en mètres. Mettez %2 dans LV_ZOOM_ATTACK.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use a value such as %3.</source>
        <translation>%1 ne peut pas valoir %2. Utilisez une valeur telle que %3.</translation>
    </message>
    <message>
        <source>%1 has several figures, so it can only be Set.</source>
        <translation>%1 a plusieurs valeurs&#xa0;: seule l’opération Set est possible.</translation>
    </message>
    <message>
        <source>%1 can change only the carrier&apos;s own weapons. Put it on “weapons”.</source>
        <translation>%1 ne peut modifier que les armes du porteur. Appliquez l’effet à «&#xa0;weapons&#xa0;».</translation>
    </message>
    <message>
        <source>Weapons have no %1. Put it on “self”.</source>
        <translation>Les armes n’ont pas de statistique %1. Appliquez l’effet à «&#xa0;self&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is for the units within a range, and has none. Give it one, in metres.</source>
        <translation>%1 vise les unités dans un certain rayon, mais n’a pas de portée. Indiquez-en une, en mètres.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>location</source>
        <translation>zone</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>blindage</translation>
    </message>
    <message>
        <source>rear armor</source>
        <translation>blindage arrière</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>emplacements</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>énergie</translation>
    </message>
    <message>
        <source>ballistic</source>
        <translation>balistique</translation>
    </message>
    <message>
        <source>missile</source>
        <translation>missile</translation>
    </message>
    <message>
        <source>support</source>
        <translation>soutien</translation>
    </message>
    <message>
        <source>omni</source>
        <translation>omni</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnues</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourd</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Châssis</translation>
    </message>
    <message>
        <source>Bare tons</source>
        <translation>Tonnage à vide</translation>
    </message>
    <message>
        <source>by stock</source>
        <translation>selon la série</translation>
    </message>
    <message>
        <source>Without armor and equipment. If absent, the stock loadout is taken to fill the tonnage.</source>
        <translation>Sans blindage ni équipement. À défaut, l’équipement de série est censé remplir le tonnage.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilité</translation>
    </message>
    <message>
        <source>Built-in sinks</source>
        <translation>Dissipateurs intégrés</translation>
    </message>
    <message>
        <source>Most jump jets</source>
        <translation>Réacteurs max.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>illimité</translation>
    </message>
    <message>
        <source>Chassis file</source>
        <translation>Fichier de châssis</translation>
    </message>
    <message>
        <source>Movement file</source>
        <translation>Fichier de déplacement</translation>
    </message>
    <message>
        <source>Sight, sensors and other statistics</source>
        <translation>Vue, capteurs et autres statistiques</translation>
    </message>
    <message>
        <source>Sight factor</source>
        <translation>Facteur de vue</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilité</translation>
    </message>
    <message>
        <source>Sensor factor</source>
        <translation>Facteur de capteurs</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Vanilla adds it to 1. LowVisibility takes it as a factor, and reads 0 as 1.</source>
        <translation>Le jeu de base l’ajoute à 1. LowVisibility en fait un facteur, et lit 0 comme 1.</translation>
    </message>
    <message>
        <source>Gunnery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Each point adds 2.5 points to the chance to hit.</source>
        <translation>Chaque point ajoute 2,5 points aux chances de toucher.</translation>
    </message>
    <message>
        <source>Piloting</source>
        <translation>Pilotage</translation>
    </message>
    <message>
        <source>Guts</source>
        <translation>Cran</translation>
    </message>
    <message>
        <source>More injuries at 4, 7 and 10; less recoil at 5 and 8; more heat at 6 and 9.</source>
        <translation>Supporte plus de blessures à 4, 7 et 10&#xa0;; moins de recul à 5 et 8&#xa0;; plus de chaleur à 6 et 9.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Better sensor contacts, indirect fire, minimum range and called shots.</source>
        <translation>Améliore les contacts aux capteurs, le tir indirect, la portée minimale et les tirs ciblés.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Multi-Target</source>
        <translation>Cibles multiples</translation>
    </message>
    <message>
        <source>Breaching Shot</source>
        <translation>Tir perforant</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Rempart</translation>
    </message>
    <message>
        <source>Master Tactician</source>
        <translation>Maître tacticien</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrine</translation>
    </message>
    <message>
        <source>Range to keep</source>
        <translation>Distance à tenir</translation>
    </message>
    <message>
        <source>by weapons</source>
        <translation>selon les armes</translation>
    </message>
    <message>
        <source>Heat to risk</source>
        <translation>Surchauffe admise</translation>
    </message>
    <message>
        <source>How far above the overheat mark it will fire.</source>
        <translation>De combien l’unité accepte de dépasser le seuil de surchauffe pour tirer.</translation>
    </message>
    <message>
        <source>Called shots at</source>
        <translation>Tirs ciblés sur</translation>
    </message>
    <message>
        <source>Against a mech that is prone or shut down, and in a Precision Strike.</source>
        <translation>Contre un ’Mech à terre ou désactivé, et lors d’une Frappe de précision.</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Metres, this round.</source>
        <translation>En mètres, ce tour-ci.</translation>
    </message>
    <message>
        <source>Evasion pips</source>
        <translation>Chevrons d’esquive</translation>
    </message>
    <message>
        <source>by move</source>
        <translation>selon déplacement</translation>
    </message>
    <message>
        <source>EW check</source>
        <translation>Test de GE</translation>
    </message>
    <message>
        <source>averaged</source>
        <translation>en moyenne</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Jumped</source>
        <translation>A sauté</translation>
    </message>
    <message>
        <source>Braced</source>
        <translation>En garde</translation>
    </message>
    <message>
        <source>Prone</source>
        <translation>À terre</translation>
    </message>
    <message>
        <source>Shut down</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Fired last round</source>
        <translation>A tiré au tour précédent</translation>
    </message>
    <message>
        <source>Weapons damaged</source>
        <translation>Armes endommagées</translation>
    </message>
    <message>
        <source>Already tracked</source>
        <translation>Déjà suivi</translation>
    </message>
    <message>
        <source>Sensor-locked</source>
        <translation>Verrouillé aux capteurs</translation>
    </message>
    <message>
        <source>Hit by PPC, Narc, TAG</source>
        <translation>Touché par PPC, Narc, TAG</translation>
    </message>
    <message>
        <source>Sensors off</source>
        <translation>Capteurs éteints</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilote</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>For charts and tables</source>
        <translation>Pour les graphiques et tableaux</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Played by the game&apos;s AI</source>
        <translation>Jouée par l’IA du jeu</translation>
    </message>
    <message>
        <source>Its attacks score a fifth as many critical hits.</source>
        <translation>Ses attaques font cinq fois moins de coups critiques.</translation>
    </message>
    <message>
        <source>Inspired</source>
        <translation>Inspirée</translation>
    </message>
    <message>
        <source>High morale: −1 to every shot, throughout.</source>
        <translation>Moral élevé&#xa0;: −1 à chaque tir, pendant tout le combat.</translation>
    </message>
    <message>
        <source>Precision Strikes</source>
        <translation>Frappes de précision</translation>
    </message>
    <message>
        <source>How many its morale pays for. They go to its first attacks that may be called shots.</source>
        <translation>Combien son moral en permet. Elles vont à ses premières attaques qui peuvent être des tirs ciblés.</translation>
    </message>
    <message>
        <source>BattleTech</source>
        <translation>BattleTech</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Add Lance</source>
        <translation>Ajouter une lance</translation>
    </message>
    <message>
        <source>Lances</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Mech</source>
        <translation>’Mech</translation>
    </message>
    <message>
        <source>Mechs</source>
        <translation>’Mechs</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Véhicule</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Véhicules</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Tourelle</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Tourelles</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Center torso</source>
        <translation>Torse central</translation>
    </message>
    <message>
        <source>Left torso</source>
        <translation>Torse gauche</translation>
    </message>
    <message>
        <source>Right torso</source>
        <translation>Torse droit</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>Bras gauche</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>Bras droit</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>Jambe gauche</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>Jambe droite</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Flanc gauche</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Flanc droit</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Décombres</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <translation>Tourbillon</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Crystals</source>
        <translation>Cristaux</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Radiations</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terrain dégagé</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Reliefs</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>rayon</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Vanilla</source>
        <translation>Jeu de base</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>LowVisibility</source>
        <translation>LowVisibility</translation>
    </message>
    <message>
        <source>The unmodded video game, the tabletop&apos;s double-blind rules, or the mod LowVisibility.</source>
        <translation>Le jeu vidéo sans mod, les règles en double aveugle du jeu de plateau, ou le mod LowVisibility.</translation>
    </message>
    <message>
        <source>Metres between the first units of the two sides.</source>
        <translation>En mètres, entre les premières unités des deux camps.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lumière</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Twilight</source>
        <translation>Crépuscule</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Dégagé</translation>
    </message>
    <message>
        <source>Rain or snow</source>
        <translation>Pluie ou neige</translation>
    </message>
    <message>
        <source>Light fog</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Heavy fog or smoke</source>
        <translation>Brouillard ou fumée</translation>
    </message>
    <message>
        <source>Biome</source>
        <translation>Biome</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>Tempéré</translation>
    </message>
    <message>
        <source>Desert or badlands</source>
        <translation>Désert ou terres arides</translation>
    </message>
    <message>
        <source>Lunar</source>
        <translation>Lunaire</translation>
    </message>
    <message>
        <source>Martian</source>
        <translation>Martien</translation>
    </message>
    <message>
        <source>Tundra</source>
        <translation>Toundra</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polaire</translation>
    </message>
    <message>
        <source>It changes how much heat a mech sheds.</source>
        <translation>Il modifie la chaleur qu’un ’Mech dissipe.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Tours max.</translation>
    </message>
    <message>
        <source>After this many the fight is undecided.</source>
        <translation>Au-delà, le combat est indécis.</translation>
    </message>
    <message>
        <source>400 m, as in the game&apos;s files</source>
        <translation>400&#xa0;m, selon les fichiers du jeu</translation>
    </message>
    <message>
        <source>500 m, as in the mod&apos;s notes</source>
        <translation>500&#xa0;m, selon les notes du mod</translation>
    </message>
    <message>
        <source>Sensor figures</source>
        <translation>Valeurs des capteurs</translation>
    </message>
    <message>
        <source>The mod&apos;s design notes</source>
        <translation>Notes de conception du mod</translation>
    </message>
    <message>
        <source>Tactical Operations</source>
        <translation>Tactical Operations</translation>
    </message>
    <message>
        <source>They differ on the light probe, Watchdog and Nova CEWS.</source>
        <translation>Elles diffèrent pour la sonde légère, le Watchdog et le Nova CEWS.</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondes</translation>
    </message>
    <message>
        <source>Graded: screens hamper the roll</source>
        <translation>Graduées&#xa0;: les écrans gênent le jet</translation>
    </message>
    <message>
        <source>Strict: all or nothing</source>
        <translation>Strictes&#xa0;: tout ou rien</translation>
    </message>
    <message>
        <source>Under the strict rule a sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius.</source>
        <translation>Avec la règle stricte, un capteur ne détecte rien derrière un écran qu’il ne perce pas, et une sonde détecte tout le reste dans son rayon.</translation>
    </message>
    <message>
        <source>A roll also scans the nearer bands</source>
        <translation>Un jet balaie aussi les bandes proches</translation>
    </message>
    <message>
        <source>ECM around the target counts</source>
        <translation>L’ECM autour de la cible compte</translation>
    </message>
    <message>
        <source>As in later printings. In earlier ones, only ECM around the observer does.</source>
        <translation>Comme dans les éditions récentes. Dans les anciennes, seul compte l’ECM autour de l’observateur.</translation>
    </message>
    <message>
        <source>A sensor contact may be fired on</source>
        <translation>Tir permis sur un contact capteurs</translation>
    </message>
    <message>
        <source>Mod settings</source>
        <translation>Paramètres du mod</translation>
    </message>
    <message>
        <source>As shipped</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>The mod&apos;s fallbacks</source>
        <translation>Valeurs de repli du mod</translation>
    </message>
    <message>
        <source>RogueTech</source>
        <translation>RogueTech</translation>
    </message>
    <message>
        <source>Sensors help a shot only in range</source>
        <translation>Les capteurs n’aident qu’à portée</translation>
    </message>
    <message>
        <source>The mod itself does not test the distance.</source>
        <translation>Le mod lui-même ne vérifie pas la distance.</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signatures</translation>
    </message>
    <message>
        <source>The same on any ground</source>
        <translation>Identiques sur tout terrain</translation>
    </message>
    <message>
        <source>Forest 0.8, water 1.2</source>
        <translation>Forêt 0,8, eau 1,2</translation>
    </message>
    <message>
        <source>The game&apos;s hidden dice adjustment</source>
        <translation>Correction cachée des dés du jeu</translation>
    </message>
    <message>
        <source>As in 2018: a shown 75 % lands 84 % of the time, and a likely shot that misses helps the next.</source>
        <translation>Comme en 2018&#xa0;: un tir affiché à 75&#xa0;% touche dans 84&#xa0;% des cas, et un tir probable qui rate aide le suivant.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Reading of the rules</source>
        <translation>Interprétation des règles</translation>
    </message>
    <message>
        <source>Line of fire</source>
        <translation>Ligne de tir</translation>
    </message>
    <message>
        <source>Obstructed</source>
        <translation>Obstruée</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Someone else has the target in sight</source>
        <translation>Un tiers a la cible en vue</translation>
    </message>
    <message>
        <source>Without this, a shot needs a contact by the units of the plan.</source>
        <translation>Sinon, un tir exige un contact établi par les unités du plan.</translation>
    </message>
    <message>
        <source>doctrines: %1</source>
        <translation>doctrines&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>strict probes</source>
        <translation>sondes strictes</translation>
    </message>
    <message>
        <source>graded probes</source>
        <translation>sondes graduées</translation>
    </message>
    <message>
        <source>A sensor finds nothing behind a screen that it does not beat, and a probe finds all else inside its radius. Several of those pairings are not published.</source>
        <translation>Un capteur ne détecte rien derrière un écran qu’il ne perce pas, et une sonde détecte tout le reste dans son rayon. Plusieurs de ces combinaisons ne sont pas publiées.</translation>
    </message>
    <message>
        <source>No screen defeats a sensor outright: each adds to its roll, as in Tactical Operations. Of several ECM bubbles, the worst counts.</source>
        <translation>Aucun écran ne neutralise d’emblée un capteur&#xa0;: chacun s’ajoute à son jet, comme dans Tactical Operations. De plusieurs bulles ECM, seule la pire compte.</translation>
    </message>
    <message>
        <source>nearer bands count</source>
        <translation>les bandes plus proches comptent</translation>
    </message>
    <message>
        <source>only the rolled band</source>
        <translation>seulement la bande tirée</translation>
    </message>
    <message>
        <source>A sensor roll scans its band and all nearer ones.</source>
        <translation>Un jet de capteurs balaie sa bande et toutes celles qui sont plus proches.</translation>
    </message>
    <message>
        <source>A sensor roll scans only its own band, as published.</source>
        <translation>Un jet de capteurs ne balaie que sa bande, conformément aux règles publiées.</translation>
    </message>
    <message>
        <source>A sensor contact may be fired on, at no penalty.</source>
        <translation>On peut tirer sans malus sur un contact capteurs.</translation>
    </message>
    <message>
        <source>A sensor contact guides movement, but a shot needs the target seen by someone of the side.</source>
        <translation>Un contact capteurs guide les déplacements, mais pour tirer, il faut qu’une unité du camp voie la cible.</translation>
    </message>
    <message>
        <source>book gear in a video-game fight</source>
        <translation>matériel du livre dans un combat du jeu vidéo</translation>
    </message>
    <message>
        <source>The fight is that of the video game, with a book point worth %1 modifier points, and thirds of a weapon&apos;s range for its bands. What Artemis, Narc, C3 and Streak do is Muster&apos;s rendering. Of several visual ranges the shortest holds, and fog counts as smoke.</source>
        <translation>Le combat est celui du jeu vidéo&#xa0;: un point du livre y vaut %1 points de modificateur, et les bandes d’une arme sont les tiers de sa portée. Les effets d’Artemis, de Narc, de C3 et de Streak sont une adaptation de Muster. De plusieurs portées visuelles, la plus courte l’emporte, et le brouillard compte comme de la fumée.</translation>
    </message>
    <message>
        <source>mod settings: %1</source>
        <translation>paramètres du mod&#xa0;: %1</translation>
    </message>
    <message>
        <source>LowVisibility 2.0.0 is followed as it behaves, where its README differs. Its caps on range apply everywhere. Unless an effect&apos;s data says that it stacks, the strongest bubble counts.</source>
        <translation>Muster suit le comportement réel de LowVisibility 2.0.0, là où son README diffère. Ses plafonds de portée s’appliquent partout. Sauf si les données d’un effet le disent cumulable, seule la bulle la plus forte compte.</translation>
    </message>
    <message>
        <source>Sensors help a shot only within their range, which the mod does not require.</source>
        <translation>Les capteurs n’aident un tir que dans leur portée, ce que le mod n’exige pas.</translation>
    </message>
    <message>
        <source>As in the mod, sensors help a shot at any distance if the score is good enough.</source>
        <translation>Comme dans le mod, les capteurs aident un tir à toute distance si le score est suffisant.</translation>
    </message>
    <message>
        <source>A shut-down unit has %1 of its visibility and %2 of its signature. With the game&apos;s own constants the mod would drop both to their floors.</source>
        <translation>Une unité désactivée garde %1 de sa visibilité et %2 de sa signature. Avec les constantes du jeu, le mod les ramènerait toutes deux à leur plancher.</translation>
    </message>
    <message>
        <source>sensors reach %1 m</source>
        <translation>capteurs portant à %1&#xa0;m</translation>
    </message>
    <message>
        <source>Sensors reach %1 m. The game&apos;s files say 400, and the mod&apos;s design notes 500. Light and weather change nothing.</source>
        <translation>Les capteurs portent à %1&#xa0;m. Les fichiers du jeu indiquent 400, et les notes de conception du mod 500. La lumière et la météo n’y changent rien.</translation>
    </message>
    <message>
        <source>open ground</source>
        <translation>terrain dégagé</translation>
    </message>
    <message>
        <source>a flat field with patches</source>
        <translation>un terrain plat, avec des reliefs</translation>
    </message>
    <message>
        <source>The field is flat but for its patches. A metre of cover counts %1 for sight. Cover between two units obstructs their fire, and a hill between them blocks it. Each side knows where the other started, and picks up a trail that has gone cold.</source>
        <translation>Hormis ses reliefs, le terrain est plat. Pour la vue, un mètre de couvert compte pour %1. Un couvert entre deux unités gêne leurs tirs, et une colline les bloque. Chaque camp sait d’où l’autre est parti, et retrouve une piste perdue.</translation>
    </message>
    <message>
        <source>hidden dice adjustment</source>
        <translation>correction cachée des dés</translation>
    </message>
    <message>
        <source>Rolls are adjusted as in the game of 2018. The charts leave out the help that a miss gives to later shots.</source>
        <translation>Les jets sont corrigés comme dans le jeu de 2018. Les graphiques omettent l’aide qu’un tir raté apporte aux suivants.</translation>
    </message>
    <message>
        <source>A shot lands as often as the game shows. The game of 2018 favoured likely shots in secret.</source>
        <translation>Un tir touche aussi souvent que le jeu l’affiche. Le jeu de 2018 favorisait en secret les tirs probables.</translation>
    </message>
    <message>
        <source>%1: its equipment needs %2 slots, and there are %3. Move something.</source>
        <translation>%1&#xa0;: l’équipement demande %2 emplacements, sur %3 disponibles. Déplacez un élément.</translation>
    </message>
    <message>
        <source>It weighs %1 tons, and its chassis carries %2. Take off equipment or armor.</source>
        <translation>L’unité pèse %1&#xa0;t, et son châssis en porte %2. Retirez de l’équipement ou du blindage.</translation>
    </message>
    <message>
        <source>It has too many jump jets: %2, where its chassis takes %1.</source>
        <translation>Trop de réacteurs de saut&#xa0;: %2, alors que le châssis en accepte %1.</translation>
    </message>
    <message>
        <source>The third figure of LV_NARC is negative, so it does not help a shot. A bonus is now written as a positive figure.</source>
        <translation>La troisième valeur de LV_NARC est négative&#xa0;: elle n’aide donc pas le tir. Un bonus s’écrit désormais en positif.</translation>
    </message>
    <message>
        <source>What %1 does belongs to the book&apos;s rules, and has no effect under these.</source>
        <translation>%1&#xa0;: son effet relève des règles du livre, et ne s’applique pas avec celles-ci.</translation>
    </message>
    <message>
        <source>What %1 does belongs to LowVisibility, and has no effect under these rules.</source>
        <translation>%1&#xa0;: son effet relève de LowVisibility, et ne s’applique pas avec ces règles.</translation>
    </message>
    <message>
        <source>%1 needs ECM on the same unit, and does nothing without. Mount some.</source>
        <translation>%1 exige un ECM sur la même unité, et ne fait rien sans lui. Montez-en un.</translation>
    </message>
    <message>
        <source>%1 cannot be combined with stealth armor or void signature, and does nothing.</source>
        <translation>%1 ne se combine ni avec le blindage furtif ni avec la signature du vide, et reste sans effet.</translation>
    </message>
    <message>
        <source>%1 links units of one lance, and no other has it.</source>
        <translation>%1 relie les unités d’une même lance, et aucune autre n’en dispose.</translation>
    </message>
    <message>
        <source>%1 has no ammunition, so it never fires. Mount some.</source>
        <translation>%1 n’a pas de munitions, et ne tire donc jamais. Montez-en.</translation>
    </message>
    <message>
        <source>It has no weapon, so it only spots.</source>
        <translation>Sans arme, l’unité ne fait que repérer.</translation>
    </message>
    <message>
        <source>It is to keep %1, and its weapons reach %2.</source>
        <translation>L’unité doit rester à %1, alors que ses armes portent à %2.</translation>
    </message>
    <message>
        <source>%1: a side can have at most %2 units, and this one has %3. Remove or bench some.</source>
        <translation>%1&#xa0;: un camp compte au plus %2 unités, et celui-ci en a %3. Supprimez-en ou mettez-en en réserve.</translation>
    </message>
    <message>
        <source>The minimum range, %1, is above the maximum, %2. Lower the one or raise the other.</source>
        <translation>La portée minimale, %1, dépasse la maximale, %2. Baissez l’une ou augmentez l’autre.</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1&#xa0;t</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>dégâts %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 heat</source>
        <translation>chaleur %1</translation>
    </message>
    <message>
        <source>sinks %1 heat</source>
        <translation>dissipe %1 de chaleur</translation>
    </message>
    <message>
        <source>jump jet</source>
        <translation>réacteur de saut</translation>
    </message>
    <message>
        <source>probe: %1, radius %2</source>
        <translation>sonde&#xa0;: %1, rayon %2</translation>
    </message>
    <message>
        <source>ECM: %1, radius %2</source>
        <translation>ECM&#xa0;: %1, rayon %2</translation>
    </message>
    <message>
        <source>needs ECM</source>
        <translation>exige un ECM</translation>
    </message>
    <message>
        <source>sees %1, senses %2</source>
        <translation>vue %1, capteurs %2</translation>
    </message>
    <message>
        <source>pilot %1/%2/%3/%4</source>
        <translation>pilote %1/%2/%3/%4</translation>
    </message>
    <message>
        <source>rounds of %1: %2</source>
        <translation>munitions %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 armor</source>
        <translation>blindage %1</translation>
    </message>
    <message>
        <source>moves %1</source>
        <translation>marche %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>the game&apos;s AI</source>
        <translation>IA du jeu</translation>
    </message>
    <message>
        <source>inspired</source>
        <translation>inspirée</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>sensors</source>
        <translation>capteurs</translation>
    </message>
    <message>
        <source>sight</source>
        <translation>vue</translation>
    </message>
    <message>
        <source>both</source>
        <translation>les deux</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>Distance (m)</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>nulle part</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Both sides first have a contact %1.</source>
        <translation>Premier contact pour les deux camps&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You have the first contact, %1; they have one %2.</source>
        <translation>Vous avez le premier contact, %1&#xa0;; pour l’ennemi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>They have the first contact, %1; you have one %2.</source>
        <translation>L’ennemi a le premier contact, %1&#xa0;; pour vous&#xa0;: %2.</translation>
    </message>
    <message>
        <source>You see each other %1.</source>
        <translation>Contact visuel mutuel&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You see them first, %1; they see you %2.</source>
        <translation>Vous voyez l’ennemi en premier, %1&#xa0;; pour lui&#xa0;: %2.</translation>
    </message>
    <message>
        <source>They see you first, %1; you see them %2.</source>
        <translation>L’ennemi vous voit en premier, %1&#xa0;; pour vous&#xa0;: %2.</translation>
    </message>
    <message>
        <source>At %1 your chance of a contact is %2 a round, and theirs %3.</source>
        <translation>À %1, vos chances de contact sont de %2 par tour, et celles de l’ennemi de %3.</translation>
    </message>
    <message>
        <source>Who sees whom</source>
        <translation>Qui voit qui</translation>
    </message>
    <message>
        <source>Chance of any contact</source>
        <translation>Chances min. un contact</translation>
    </message>
    <message>
        <source>Attackers find defenders</source>
        <translation>Détection par les attaquants</translation>
    </message>
    <message>
        <source>Defenders find attackers</source>
        <translation>Détection par les défenseurs</translation>
    </message>
    <message>
        <source>Sensors count as reaching where they have at least a 1 in 10 chance a round.</source>
        <translation>Les capteurs sont réputés porter là où ils ont au moins 1 chance sur 10 par tour.</translation>
    </message>
    <message>
        <source>Chance of a contact</source>
        <translation>Chances de contact</translation>
    </message>
    <message>
        <source>Mean level of information</source>
        <translation>Niveau moyen d’information</translation>
    </message>
    <message>
        <source>Observers</source>
        <translation>Observateurs</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>One unit&apos;s own chance in a round, by sight or sensors.</source>
        <translation>Les chances d’une unité seule en un tour, à vue ou aux capteurs.</translation>
    </message>
    <message>
        <source>Level %1.</source>
        <translation>Niveau %1.</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Chances de toucher</translation>
    </message>
    <message>
        <source>Chance that a shot lands</source>
        <translation>Probabilité qu’un tir touche</translation>
    </message>
    <message>
        <source>One weapon&apos;s damage a round</source>
        <translation>Dégâts d’une arme par tour</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Without a contact by its side, a weapon has no shot. The battle&apos;s settings can give it a spotter.</source>
        <translation>Sans contact établi par son camp, une arme ne peut pas tirer. Les paramètres de la bataille peuvent lui donner un observateur.</translation>
    </message>
    <message>
        <source>Has a shot</source>
        <translation>Tir possible</translation>
    </message>
    <message>
        <source>The chance that it is in range, and that its side has a contact to fire on.</source>
        <translation>La probabilité que l’arme soit à portée, et que son camp ait un contact sur lequel tirer.</translation>
    </message>
    <message>
        <source>If spotted</source>
        <translation>Si repérée</translation>
    </message>
    <message>
        <source>The hit chance if a lancemate has the target.</source>
        <translation>Les chances de toucher si un équipier a repéré la cible.</translation>
    </message>
    <message>
        <source>That there is a shot, and that it lands.</source>
        <translation>Que le tir soit possible, et qu’il touche.</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>Par coup</translation>
    </message>
    <message>
        <source>The damage of one shot, after the target&apos;s guard.</source>
        <translation>Les dégâts d’un tir, après la garde de la cible.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Par tour</translation>
    </message>
    <message>
        <source>The mean damage of one weapon&apos;s attack.</source>
        <translation>Les dégâts moyens de l’attaque d’une arme.</translation>
    </message>
    <message>
        <source>it has no ammunition</source>
        <translation>l’arme n’a pas de munitions</translation>
    </message>
    <message>
        <source>it fires nothing</source>
        <translation>l’arme ne tire rien</translation>
    </message>
    <message>
        <source>the weapon reaches %1</source>
        <translation>l’arme porte à %1</translation>
    </message>
    <message>
        <source>the line is blocked, and the weapon cannot fire indirectly</source>
        <translation>la ligne est bloquée, et l’arme ne permet pas le tir indirect</translation>
    </message>
    <message>
        <source>a blip is not enough, and nobody of the side sees the target</source>
        <translation>un écho ne suffit pas, et aucune unité du camp ne voit la cible</translation>
    </message>
    <message>
        <source>nobody of the side has the target in sight or on sensors</source>
        <translation>aucune unité du camp n’a la cible en vue ou aux capteurs</translation>
    </message>
    <message>
        <source>If the EW check fails, %1</source>
        <translation>Si le test de GE échoue, %1</translation>
    </message>
    <message>
        <source>If the EW check succeeds, %1</source>
        <translation>Si le test de GE réussit, %1</translation>
    </message>
    <message>
        <source>Hidden dice adjustment</source>
        <translation>Correction cachée des dés</translation>
    </message>
    <message>
        <source>a shown %1 lands</source>
        <translation>un tir affiché à %1 touche à</translation>
    </message>
    <message>
        <source>%1 looks for %2 at %3</source>
        <translation>%1 cherche %2 à %3</translation>
    </message>
    <message>
        <source>EW check needed</source>
        <translation>Test de GE requis</translation>
    </message>
    <message>
        <source>for both the score and the distance</source>
        <translation>pour le score comme pour la distance</translation>
    </message>
    <message>
        <source>Chance on sensors</source>
        <translation>Chances aux capteurs</translation>
    </message>
    <message>
        <source>it is in sight</source>
        <translation>la cible est en vue</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Mean level</source>
        <translation>Niveau moyen</translation>
    </message>
    <message>
        <source>The attackers look for the defenders at %1</source>
        <translation>Les attaquants cherchent les défenseurs à %1</translation>
    </message>
    <message>
        <source>The defenders look for the attackers at %1</source>
        <translation>Les défenseurs cherchent les attaquants à %1</translation>
    </message>
    <message>
        <source>sees an enemy</source>
        <translation>voit un ennemi</translation>
    </message>
    <message>
        <source>by sensors alone</source>
        <translation>aux capteurs seulement</translation>
    </message>
    <message>
        <source>by any of them; each rolls for itself</source>
        <translation>par l’une de ces unités&#xa0;; chacune fait son jet</translation>
    </message>
    <message>
        <source>%1 of %2 against %3 at %4</source>
        <translation>%1 (%2) contre %3 à %4</translation>
    </message>
    <message>
        <source>Its own contact</source>
        <translation>Son propre contact</translation>
    </message>
    <message>
        <source>its sight reaches %1</source>
        <translation>sa vue porte à %1</translation>
    </message>
    <message>
        <source>A lancemate&apos;s contact</source>
        <translation>Contact d’un équipier</translation>
    </message>
    <message>
        <source>No shot</source>
        <translation>Tir impossible</translation>
    </message>
    <message>
        <source>with a shot in %1 of rounds</source>
        <translation>avec un tir possible dans %1 des tours</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>Dégâts d’un coup</translation>
    </message>
    <message>
        <source>%1, less guard level %2</source>
        <translation>%1, moins une garde de niveau %2</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Dégâts par tour</translation>
    </message>
    <message>
        <source>%1 × %2 × %3</source>
        <translation>%1 × %2 × %3</translation>
    </message>
    <message>
        <source>Sensors against concealment</source>
        <translation>Capteurs contre camouflage</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Capteur</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>What each screen adds to the roll, and the chance of a contact in the first of three bands, which is %1 with no screen. Screens add up.</source>
        <translation>Ce que chaque écran ajoute au jet, et les chances de contact dans la première des trois bandes, qui sont de %1 sans écran. Les écrans se cumulent.</translation>
    </message>
    <message>
        <source>Which probe beats what</source>
        <translation>Quelle sonde perce quoi</translation>
    </message>
    <message>
        <source>This plan follows it. Some cells are assumed.</source>
        <translation>Ce plan suit cette table. Certaines cases sont supposées.</translation>
    </message>
    <message>
        <source>For reference: this plan follows the graded rule above. Some cells are assumed.</source>
        <translation>Pour information&#xa0;: ce plan suit la règle graduée ci-dessus. Certaines cases sont supposées.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>yes, but harder</source>
        <translation>oui, mais moins bien</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Shield 2</source>
        <translation>Bouclier 2</translation>
    </message>
    <message>
        <source>Shield 4</source>
        <translation>Bouclier 4</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Furtivité</translation>
    </message>
    <message>
        <source>Stealth, shield 4</source>
        <translation>Furtivité, bouclier 4</translation>
    </message>
    <message>
        <source>Tactics %1</source>
        <translation>Tactique %1</translation>
    </message>
    <message>
        <source>A mech with</source>
        <translation>Un ’Mech avec</translation>
    </message>
    <message>
        <source>How far sensors reach with an EW check of 0, and the chance of a contact close by. Rows with gear have Tactics 4. The gear is that of the mod&apos;s own examples; its stealth is 0.20_4_1_2_3.</source>
        <translation>La portée des capteurs avec un test de guerre électronique (GE) de 0, et les chances de contact de près. Les lignes avec matériel ont Tactique 4. Le matériel est celui des exemples du mod&#xa0;; sa furtivité vaut 0.20_4_1_2_3.</translation>
    </message>
    <message>
        <source>Probe 3</source>
        <translation>Sonde 3</translation>
    </message>
    <message>
        <source>Advanced sensors 2</source>
        <translation>Capteurs avancés 2</translation>
    </message>
    <message>
        <source>Jammed 3</source>
        <translation>Brouillage subi 3</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>Vue à</translation>
    </message>
    <message>
        <source>New blip at</source>
        <translation>Nouvel écho à</translation>
    </message>
    <message>
        <source>Tracked to</source>
        <translation>Suivie jusqu’à</translation>
    </message>
    <message>
        <source>For an observer without gear. A shot needs the target seen by someone of the side, or a Sensor Lock.</source>
        <translation>Pour un observateur sans matériel. Pour tirer, il faut qu’une unité du camp voie la cible, ou un Verrouillage capteurs.</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>À découvert</translation>
    </message>
    <message>
        <source>In forest, at its edge</source>
        <translation>En forêt, à la lisière</translation>
    </message>
    <message>
        <source>In water</source>
        <translation>Dans l’eau</translation>
    </message>
    <message>
        <source>What a contact tells</source>
        <translation>Ce que révèle un contact</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Exige</translation>
    </message>
    <message>
        <source>Tells</source>
        <translation>Révèle</translation>
    </message>
    <message>
        <source>sensor range, and a score of %1</source>
        <translation>portée des capteurs, et un score de %1</translation>
    </message>
    <message>
        <source>Any contact of the side may be fired on. Sight is apart from these levels.</source>
        <translation>On peut tirer sur tout contact du camp. La vue est indépendante de ces niveaux.</translation>
    </message>
    <message>
        <source>a roll for its band</source>
        <translation>un jet pour sa bande</translation>
    </message>
    <message>
        <source>sensor range</source>
        <translation>portée des capteurs</translation>
    </message>
    <message>
        <source>sensor range, and Tactics %1</source>
        <translation>portée des capteurs, et Tactique %1</translation>
    </message>
    <message>
        <source>What the attackers find</source>
        <translation>Ce que détectent les attaquants</translation>
    </message>
    <message>
        <source>What the defenders find</source>
        <translation>Ce que détectent les défenseurs</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Observateur</translation>
    </message>
    <message>
        <source>Target&apos;s size</source>
        <translation>Taille de la cible</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Target shut down or prone</source>
        <translation>Cible désactivée ou à terre</translation>
    </message>
    <message>
        <source>Target&apos;s defensive gear</source>
        <translation>Matériel défensif de la cible</translation>
    </message>
    <message>
        <source>In crystals or radiation</source>
        <translation>Dans les cristaux ou les radiations</translation>
    </message>
    <message>
        <source>Own gear, or a PPC hit</source>
        <translation>Son matériel, ou un coup de PPC</translation>
    </message>
    <message>
        <source>Weapon&apos;s accuracy</source>
        <translation>Précision de l’arme</translation>
    </message>
    <message>
        <source>Target&apos;s concealment</source>
        <translation>Camouflage de la cible</translation>
    </message>
    <message>
        <source>Artemis</source>
        <translation>Artemis</translation>
    </message>
    <message>
        <source>Homing on a Narc pod</source>
        <translation>Guidage sur balise Narc</translation>
    </message>
    <message>
        <source>Secondary target</source>
        <translation>Cible secondaire</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Mimetic armor</source>
        <translation>Blindage mimétique</translation>
    </message>
    <message>
        <source>Heat vision</source>
        <translation>Vision thermique</translation>
    </message>
    <message>
        <source>No visuals</source>
        <translation>Pas de visuel</translation>
    </message>
    <message>
        <source>Jammed by ECM</source>
        <translation>Brouillage ECM subi</translation>
    </message>
    <message>
        <source>Target&apos;s ECM shield</source>
        <translation>Bouclier ECM de la cible</translation>
    </message>
    <message>
        <source>Target&apos;s stealth</source>
        <translation>Furtivité de la cible</translation>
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
        <translation>Pas de capteurs</translation>
    </message>
    <message>
        <source>Firing blind</source>
        <translation>Tir à l’aveugle</translation>
    </message>
    <message>
        <source>after a probe of %1</source>
        <translation>après une sonde de %1</translation>
    </message>
    <message>
        <source>Observer shut down</source>
        <translation>Observateur désactivé</translation>
    </message>
    <message>
        <source>Observer prone</source>
        <translation>Observateur à terre</translation>
    </message>
    <message>
        <source>Observer&apos;s optics</source>
        <translation>Optiques de l’observateur</translation>
    </message>
    <message>
        <source>Observer&apos;s rangefinder</source>
        <translation>Télémètre de l’observateur</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>mètres</translation>
    </message>
    <message>
        <source>bands end at %1, %2 and %3</source>
        <translation>les bandes s’arrêtent à %1, %2 et %3</translation>
    </message>
    <message>
        <source>short band</source>
        <translation>bande courte</translation>
    </message>
    <message>
        <source>medium band</source>
        <translation>bande moyenne</translation>
    </message>
    <message>
        <source>long band</source>
        <translation>bande longue</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>hors de portée</translation>
    </message>
    <message>
        <source>under the strict rule</source>
        <translation>avec la règle stricte</translation>
    </message>
    <message>
        <source>defeats it</source>
        <translation>déjoue le capteur</translation>
    </message>
    <message>
        <source>to the roll</source>
        <translation>au jet</translation>
    </message>
    <message>
        <source>Inside the probe&apos;s radius</source>
        <translation>Dans le rayon de la sonde</translation>
    </message>
    <message>
        <source>no roll</source>
        <translation>pas de jet</translation>
    </message>
    <message>
        <source>Two dice must show</source>
        <translation>Les deux dés doivent donner</translation>
    </message>
    <message>
        <source>no roll will do</source>
        <translation>aucun jet ne suffit</translation>
    </message>
    <message>
        <source>Target&apos;s own signature</source>
        <translation>Signature propre de la cible</translation>
    </message>
    <message>
        <source>to the score</source>
        <translation>au score</translation>
    </message>
    <message>
        <source>Advanced sensors</source>
        <translation>Capteurs avancés</translation>
    </message>
    <message>
        <source>Probe ping</source>
        <translation>Impulsion de sonde</translation>
    </message>
    <message>
        <source>Limit on ECM</source>
        <translation>Plafond de l’ECM</translation>
    </message>
    <message>
        <source>to the score; and a blip at any distance</source>
        <translation>au score&#xa0;; et un écho à toute distance</translation>
    </message>
    <message>
        <source>for a score of 0</source>
        <translation>pour un score de 0</translation>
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
        <translation>rien</translation>
    </message>
    <message>
        <source>position and kind</source>
        <translation>position et nature</translation>
    </message>
    <message>
        <source>armor and weapon types</source>
        <translation>blindage et types d’armes</translation>
    </message>
    <message>
        <source>structure and weapon names</source>
        <translation>structure et noms des armes</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>position only</source>
        <translation>position seulement</translation>
    </message>
    <message>
        <source>kind and details</source>
        <translation>nature et détails</translation>
    </message>
    <message>
        <source>fully seen</source>
        <translation>vue complète</translation>
    </message>
    <message>
        <source>Gunnery %1</source>
        <translation>Artillerie %1</translation>
    </message>
    <message>
        <source>All modifiers</source>
        <translation>Total des modificateurs</translation>
    </message>
    <message>
        <source>bonuses only cancel penalties</source>
        <translation>les bonus ne font qu’annuler les malus</translation>
    </message>
    <message>
        <source>which costs %1</source>
        <translation>ce qui coûte %1</translation>
    </message>
    <message>
        <source>rounded, from 5 to 95 %</source>
        <translation>arrondi, de 5 à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Visual range</source>
        <translation>Portée visuelle</translation>
    </message>
    <message>
        <source>in whole hexes</source>
        <translation>en hexagones entiers</translation>
    </message>
    <message>
        <source>Target&apos;s visibility</source>
        <translation>Visibilité de la cible</translation>
    </message>
    <message>
        <source>with night vision</source>
        <translation>avec vision nocturne</translation>
    </message>
    <message>
        <source>mimetic charges: %1</source>
        <translation>charges mimétiques&#xa0;: %1</translation>
    </message>
    <message>
        <source>reaches %1</source>
        <translation>porte à %1</translation>
    </message>
    <message>
        <source>the line is blocked</source>
        <translation>la ligne est bloquée</translation>
    </message>
    <message>
        <source>reaches %1; with %2 of cover the line counts for %3</source>
        <translation>porte à %1&#xa0;; avec %2 de couvert, la ligne compte pour %3</translation>
    </message>
    <message>
        <source>off</source>
        <translation>éteints</translation>
    </message>
    <message>
        <source>with tactics bonus %1 and an EW check of %2</source>
        <translation>avec un bonus de tactique de %1 et un test de GE de %2</translation>
    </message>
    <message>
        <source>Target&apos;s ground</source>
        <translation>Terrain de la cible</translation>
    </message>
    <message>
        <source>Target&apos;s signature</source>
        <translation>Signature de la cible</translation>
    </message>
    <message>
        <source>shut down</source>
        <translation>unité désactivée</translation>
    </message>
    <message>
        <source>Any category</source>
        <translation>Toute catégorie</translation>
    </message>
    <message>
        <source>For a ton</source>
        <translation>Par tonne</translation>
    </message>
    <message>
        <source>Mech bay</source>
        <translation>Hangar à mechs</translation>
    </message>
    <message>
        <source>Equip My Lance</source>
        <translation>Équiper ma lance</translation>
    </message>
    <message>
        <source>Exact, for one weapon at %1 from its target.</source>
        <translation>Exact, pour une arme à %1 de sa cible.</translation>
    </message>
    <message>
        <source>Weapons in grey have no shot there.</source>
        <translation>Les armes en gris ne peuvent pas tirer à cette distance.</translation>
    </message>
    <message>
        <source>Battle damage</source>
        <translation>Dégâts de combat</translation>
    </message>
    <message>
        <source>With this damage it is destroyed. Lower it, or remove the unit.</source>
        <translation>Avec ces dégâts, l’unité est détruite. Réduisez-les ou retirez l’unité.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Localisation</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Dégâts subis</translation>
    </message>
    <message>
        <source>In all. What the locations below do not account for wears down all armor alike, and then all structure.</source>
        <translation>Au total. Ce que les localisations ci-dessous n’expliquent pas use tout le blindage également, puis toute la structure.</translation>
    </message>
    <message>
        <source>By location</source>
        <translation>Par localisation</translation>
    </message>
    <message>
        <source>The armor, rear armor and structure lost, a location to a line: leftArm 40 0 12</source>
        <translation>Blindage, blindage arrière et structure perdus, une localisation par ligne : leftArm 40 0 12</translation>
    </message>
    <message>
        <source>Ammunition used</source>
        <translation>Munitions utilisées</translation>
    </message>
    <message>
        <source>The rounds fired and the name of their box, one to a line.</source>
        <translation>Les coups tirés et le nom de leur caisse, une par ligne.</translation>
    </message>
    <message>
        <source>Items lost</source>
        <translation>Objets perdus</translation>
    </message>
    <message>
        <source>The location and the name of a destroyed item, one to a line.</source>
        <translation>La localisation et le nom d’un objet détruit, un par ligne.</translation>
    </message>
    <message>
        <source>Coolant vented</source>
        <translation>Purges de liquide</translation>
    </message>
    <message>
        <source>%1, which says what it feeds, is not among the files, so it was taken to feed %2. Import the two together.</source>
        <translation>%1, qui dit ce qu’elle alimente, n’est pas parmi les fichiers&#xa0;: %2 a été supposé. Importez les deux ensemble.</translation>
    </message>
    <message>
        <source>It is a melee attack, whose figures come from each chassis.</source>
        <translation>C’est une attaque de mêlée, dont les valeurs viennent de chaque châssis.</translation>
    </message>
    <message>
        <source>the JSON files of weapons, gear, mechs, vehicles and their chassis, from the game or a Mods folder, or LowVisibility&apos;s settings</source>
        <translation>les fichiers JSON des armes, équipements, mechs, véhicules et de leurs châssis, du jeu ou d’un dossier Mods, ou les réglages de LowVisibility</translation>
    </message>
    <message>
        <source>its action does not suit what its path selects</source>
        <translation>son action ne convient pas à ce que son chemin désigne</translation>
    </message>
    <message>
        <source>its path selects nothing</source>
        <translation>son chemin ne désigne rien</translation>
    </message>
    <message>
        <source>Muster cannot follow the path %1.</source>
        <translation>Muster ne sait pas suivre le chemin %1.</translation>
    </message>
    <message>
        <source>The instruction for %1 needs the game&apos;s own file. Import the game&apos;s data folder together with the mods.</source>
        <translation>L’instruction pour %1 demande le fichier du jeu. Importez le dossier de données du jeu avec les mods.</translation>
    </message>
    <message>
        <source>The instruction for %1 fails: %2. As in the game, none of the merges for this file count.</source>
        <translation>L’instruction pour %1 échoue&#xa0;: %2. Comme dans le jeu, aucune des fusions de ce fichier ne compte.</translation>
    </message>
    <message>
        <source>%1 is left out, as it is in the game: %2.</source>
        <translation>%1 est écarté, comme dans le jeu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>il est désactivé</translation>
    </message>
    <message>
        <source>It has no Name, so the game does not load this mod. Give it one.</source>
        <translation>Name manque, donc le jeu ne charge pas ce mod. Donnez-lui-en un.</translation>
    </message>
    <message>
        <source>an earlier mod has its name</source>
        <translation>un mod précédent porte son nom</translation>
    </message>
    <message>
        <source>it is for another version of the game than 1.9.1</source>
        <translation>il vise une autre version du jeu que la 1.9.1</translation>
    </message>
    <message>
        <source>an entry of its manifest has no Path</source>
        <translation>une entrée de son manifeste n’a pas de Path</translation>
    </message>
    <message>
        <source>it conflicts with %1</source>
        <translation>il est en conflit avec %1</translation>
    </message>
    <message>
        <source>it needs %1, which does not load</source>
        <translation>il a besoin de %1, qui ne se charge pas</translation>
    </message>
    <message>
        <source>It was read, though these mods that it needs are not among the files: %1.</source>
        <translation>Il a été lu, bien que ces mods dont il a besoin ne soient pas parmi les fichiers&#xa0;: %1.</translation>
    </message>
    <message>
        <source>MechEngineer fits an engine to mechs without one as the game starts. Here they keep the stock rules, as an estimate. Their number: %1.</source>
        <translation>MechEngineer donne un moteur aux mechs qui n’en ont pas, au lancement du jeu. Ici, ils gardent les règles de base, à titre d’estimation. Leur nombre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These bear on a fight and are not modelled, each with the number of files that have it: %1.</source>
        <translation>Ceci compte dans un combat et n’est pas modélisé, avec le nombre de fichiers concernés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These mods run code of their own. Any rule that it changes stays as in the stock game: %1.</source>
        <translation>Ces mods exécutent leur propre code. Toute règle qu’il change reste celle du jeu de base&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Of some spots that it can reach, a unit takes the one where the fire that it can give most outweighs the fire that it will take, near the range of its doctrine. Cover, evasion, heat and a shot from behind all count.</source>
        <translation>Parmi quelques positions à sa portée, une unité prend celle où son feu l’emporte le plus sur celui qu’elle subira, près de la distance de sa doctrine. Couvert, esquive, chaleur et tir dans le dos comptent tous.</translation>
    </message>
    <message>
        <source>It fires on the enemy that does most harm for the points that it has left, with its coolest weapons first, as far as its heat allows.</source>
        <translation>Elle tire sur l’ennemi le plus nuisible pour les points qui lui restent, les armes les plus froides d’abord, tant que sa chaleur le permet.</translation>
    </message>
    <message>
        <source>It uses an ability, a probe or a mortar only where that gains more than its attack would.</source>
        <translation>Elle n’use d’une capacité, d’une sonde ou d’un mortier que si cela rapporte plus que son attaque.</translation>
    </message>
    <message>
        <source>The odds are those of units that follow simple doctrines, not of the game&apos;s AI or of a player. There is no morale and no retreat. %1</source>
        <translation>Les chances sont celles d’unités qui suivent des doctrines simples, non celles de l’IA du jeu ou d’un joueur. Il n’y a ni moral ni retraite. %1</translation>
    </message>
    <message>
        <source>melee estimated from tons</source>
        <translation>mêlée estimée d’après le tonnage</translation>
    </message>
    <message>
        <source>A mech whose type gives no figures for melee strikes like a stock mech of its tons. Taking up the catalogue&apos;s figures brings the real ones.</source>
        <translation>Un mech dont le type n’a pas de valeurs de mêlée frappe comme un mech de série de son tonnage. Reprendre les valeurs du catalogue apporte les vraies.</translation>
    </message>
    <message>
        <source>Coolant Vent estimated</source>
        <translation>Purge de liquide estimée</translation>
    </message>
    <message>
        <source>Coolant Vent is taken to shed %1 heat once in %2 rounds, and to add %3 in each of the others. The game&apos;s own figures were not obtained.</source>
        <translation>La Purge de liquide est supposée évacuer %1 de chaleur une fois en %2 tours, et en ajouter %3 à chacun des autres. Les valeurs du jeu n’ont pas été obtenues.</translation>
    </message>
    <message>
        <source>the probe&apos;s ping estimated</source>
        <translation>impulsion de la sonde estimée</translation>
    </message>
    <message>
        <source>The stock probe is taken to lock every enemy within %1, for %2 heat, and then to rest for %3 rounds. The game&apos;s own figures were not obtained.</source>
        <translation>La sonde de série est supposée verrouiller tout ennemi à moins de %1, pour %2 de chaleur, puis se reposer %3 tours. Les valeurs du jeu n’ont pas été obtenues.</translation>
    </message>
    <message>
        <source>mortar estimated</source>
        <translation>mortier estimé</translation>
    </message>
    <message>
        <source>A mortar is taken to reach %1, and to deal its mean damage.</source>
        <translation>Un mortier est supposé porter à %1 et infliger ses dégâts moyens.</translation>
    </message>
    <message>
        <source>Under the stock ECM a hidden unit still shows as a blip, each enemy in the field that sees it takes a charge, and the charges come back in full.</source>
        <translation>Sous l’ECM de série, une unité cachée reste un écho, chaque ennemi du champ qui la voit ôte une charge, et les charges reviennent en entier.</translation>
    </message>
    <message>
        <source>Sides alternate within a phase. A unit turns freely after its move. Each attack strips one evasion pip. A Sensor Lock or a blow takes the place of an attack, a restart takes the activation, and Bulwark counts only with cover or bracing.</source>
        <translation>Les camps alternent dans une phase. Une unité pivote librement après son déplacement. Chaque attaque ôte un point d’esquive. Un Verrouillage capteurs ou un coup remplace l’attaque, un redémarrage prend l’activation, et Rempart ne compte qu’à couvert ou en garde.</translation>
    </message>
    <message>
        <source>Every shot rolls to hit by itself, and only LRMs cluster. Damage passes inward from a lost location. A weapon survives one critical hit and other gear none; a box more than half full explodes. Only a mech that was unsteady before an attack falls. A side that can neither shoot nor strike has lost.</source>
        <translation>Chaque tir a son propre jet, et seuls les LRM se groupent. Les dégâts passent vers l’intérieur depuis une zone perdue. Une arme survit à un coup critique, le reste à aucun&#xa0;; une caisse plus qu’à moitié pleine explose. Seul un mech déjà chancelant avant l’attaque tombe. Un camp qui ne peut ni tirer ni frapper a perdu.</translation>
    </message>
    <message>
        <source>Advance on the enemy, no faster than the rest of the side can follow.</source>
        <translation>Avancer sur l’ennemi, sans distancer le reste du camp.</translation>
    </message>
    <message>
        <source>Close until four fifths of its firepower is at short range.</source>
        <translation>Approcher jusqu’à avoir quatre cinquièmes de sa puissance de feu à courte portée.</translation>
    </message>
    <message>
        <source>Strike a blow where that does more than its weapons would.</source>
        <translation>Frapper quand cela fait plus que ses armes.</translation>
    </message>
    <message>
        <source>Keep the longest range that is short for a third of its firepower.</source>
        <translation>Garder la plus grande distance qui soit courte pour un tiers de sa puissance de feu.</translation>
    </message>
    <message>
        <source>Strike only an enemy that has come too near to shoot well.</source>
        <translation>Ne frapper qu’un ennemi venu trop près pour bien tirer.</translation>
    </message>
    <message>
        <source>Go a little ahead of the side.</source>
        <translation>Devancer un peu son camp.</translation>
    </message>
    <message>
        <source>Keep the enemy at the edge of its sight, or of its sensors if it has Sensor Lock.</source>
        <translation>Garder l’ennemi en limite de vue, ou de capteurs avec Verrouillage capteurs.</translation>
    </message>
    <message>
        <source>Fire from behind a hill where that spares it more than it loses.</source>
        <translation>Tirer de derrière une colline quand cela épargne plus que cela ne coûte.</translation>
    </message>
    <message>
        <source>Stand braced, and hold fire. In cover, draw back out of sight of an enemy that nears.</source>
        <translation>Rester en garde, sans tirer. À couvert, reculer hors de vue d’un ennemi qui approche.</translation>
    </message>
    <message>
        <source>Brawl, if two thirds of its firepower are at their best within 180 m.</source>
        <translation>Combat rapproché, si deux tiers de sa puissance de feu sont au mieux à moins de 180 m.</translation>
    </message>
    <message>
        <source>Else hold a range.</source>
        <translation>Sinon, garder une distance.</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terrain accidenté</translation>
    </message>
    <message>
        <source>Marsh</source>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Geothermal</source>
        <translation>Géothermie</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glace</translation>
    </message>
    <message>
        <source>ECM against missiles</source>
        <translation>ECM contre les missiles</translation>
    </message>
    <message>
        <source>Target on rough ground</source>
        <translation>Cible en terrain accidenté</translation>
    </message>
    <message>
        <source>Death from above</source>
        <translation>Mort venue du ciel</translation>
    </message>
    <message>
        <source>Added to its carrier&apos;s own.</source>
        <translation>S’ajoute à la valeur de son porteur.</translation>
    </message>
    <message>
        <source>Melee figures</source>
        <translation>Valeurs de mêlée</translation>
    </message>
    <message>
        <source>For each point of Piloting</source>
        <translation>Par point de Pilotage</translation>
    </message>
    <message>
        <source>Factor against a vehicle</source>
        <translation>Facteur contre un véhicule</translation>
    </message>
    <message>
        <source>Segments that landing fills</source>
        <translation>Segments remplis à la réception</translation>
    </message>
    <message>
        <source>Probe, vent and mortar</source>
        <translation>Sonde, purge et mortier</translation>
    </message>
    <message>
        <source>Radius of the probe&apos;s ping</source>
        <translation>Rayon de l’impulsion</translation>
    </message>
    <message>
        <source>Heat of a ping</source>
        <translation>Chaleur d’une impulsion</translation>
    </message>
    <message>
        <source>Rounds between pings</source>
        <translation>Tours entre impulsions</translation>
    </message>
    <message>
        <source>Heat that a vent sheds</source>
        <translation>Chaleur évacuée</translation>
    </message>
    <message>
        <source>Heat in each round after</source>
        <translation>Chaleur par tour ensuite</translation>
    </message>
    <message>
        <source>Vents once in so many rounds</source>
        <translation>Une purge tous les … tours</translation>
    </message>
    <message>
        <source>Range of a mortar</source>
        <translation>Portée d’un mortier</translation>
    </message>
    <message>
        <source>Piloting: longer sprint</source>
        <translation>Pilotage&#xa0;: sprint allongé</translation>
    </message>
    <message>
        <source>Share more of a longer sprint</source>
        <translation>Gain du sprint allongé</translation>
    </message>
    <message>
        <source>A mech&apos;s other costs</source>
        <translation>Autres coûts d’un mech</translation>
    </message>
    <message>
        <source>In percent, for rubble, whirlwind, crystals, radiation, rough, marsh, geothermal and ice.</source>
        <translation>En pour cent, pour décombres, tourbillon, cristaux, radiations, terrain accidenté, marais, géothermie et glace.</translation>
    </message>
    <message>
        <source>In percent, for forest, water and road, and then in the order of a mech&apos;s other costs.</source>
        <translation>En pour cent, pour forêt, eau et route, puis dans l’ordre des autres coûts d’un mech.</translation>
    </message>
    <message>
        <source>Costs on tracks</source>
        <translation>Coûts à chenilles</translation>
    </message>
    <message>
        <source>Costs on wheels</source>
        <translation>Coûts à roues</translation>
    </message>
    <message>
        <source>Cost of rubble for heavy units</source>
        <translation>Décombres, unités lourdes</translation>
    </message>
    <message>
        <source>Factor on a sprint in cover</source>
        <translation>Facteur du sprint à couvert</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>In the game, %1 needs %2 %3.</source>
        <translation>Dans le jeu, %1 demande %2 %3.</translation>
    </message>
    <message>
        <source>In the game, %1 needs %2.</source>
        <translation>Dans le jeu, %1 demande %2.</translation>
    </message>
    <message>
        <source>In the game, a pilot has at most two abilities of level 5, and one of level 8.</source>
        <translation>Dans le jeu, un pilote a au plus deux capacités de niveau 5, et une de niveau 8.</translation>
    </message>
    <message>
        <source>It has no weapon, so it can only strike blows.</source>
        <translation>Il n’a pas d’arme, et ne peut donc que frapper.</translation>
    </message>
    <message>
        <source>take off %1</source>
        <translation>retirer %1</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <translation>%1 à la place de %2</translation>
    </message>
    <message>
        <source>There are too few free slots.</source>
        <translation>Il n’y a pas assez d’emplacements libres.</translation>
    </message>
    <message>
        <source>The chassis takes no more jump jets.</source>
        <translation>Le châssis ne prend pas plus de réacteurs de saut.</translation>
    </message>
    <message>
        <source>There is no free hardpoint of its kind.</source>
        <translation>Aucun point d’emport de ce genre n’est libre.</translation>
    </message>
    <message>
        <source>%1 does not go in this location.</source>
        <translation>%1 ne va pas dans cette zone.</translation>
    </message>
    <message>
        <source>%1 is for mechs of %2 to %3 tons.</source>
        <translation>%1 est pour les mechs de %2 à %3 tonnes.</translation>
    </message>
    <message>
        <source>%1: %2 Move it, or take it out.</source>
        <translation>%1&#xa0;: %2 Déplacez-le, ou retirez-le.</translation>
    </message>
    <message>
        <source>%1: there are not the hardpoints for %2. Move a weapon.</source>
        <translation>%1&#xa0;: il manque des points d’emport pour %2. Déplacez une arme.</translation>
    </message>
    <message>
        <source>%1: it has %2 armor, and can carry at most %3.</source>
        <translation>%1&#xa0;: %2 de blindage, pour %3 au plus.</translation>
    </message>
    <message>
        <source>%1: it has %2 rear armor, and can carry at most %3.</source>
        <translation>%1&#xa0;: %2 de blindage arrière, pour %3 au plus.</translation>
    </message>
    <message>
        <source>%1: %2 is built in, and cannot be taken out. Put it back.</source>
        <translation>%1&#xa0;: %2 est intégré et ne se retire pas. Remettez-le.</translation>
    </message>
    <message>
        <source>In C-bills.</source>
        <translation>En C-bills.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Explodes when destroyed</source>
        <translation>Explose si détruit</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rare</translation>
    </message>
    <message>
        <source>Advice offers it only if your mech bay has it.</source>
        <translation>Les conseils ne le proposent que si votre hangar l’a.</translation>
    </message>
    <message>
        <source>Comes only with a unit</source>
        <translation>Seulement avec une unité</translation>
    </message>
    <message>
        <source>In the words of the game&apos;s files. An effect is on self, its weapons, its lance, the allies, otherAllies or enemies within a range, or the target of a hit for some rounds.</source>
        <translation>Dans les mots des fichiers du jeu. Un effet porte sur self, weapons, lance, sur allies, otherAllies ou enemies dans un rayon, ou sur la target d’un coup pendant quelques tours.</translation>
    </message>
    <message>
        <source>The most armor, slots and hardpoints of each location.</source>
        <translation>Le maximum de blindage, d’emplacements et de points d’emport de chaque zone.</translation>
    </message>
    <message>
        <source>by tons</source>
        <translation>selon le tonnage</translation>
    </message>
    <message>
        <source>From above: damage</source>
        <translation>Du ciel&#xa0;: dégâts</translation>
    </message>
    <message>
        <source>Of each of two hits.</source>
        <translation>Pour chacun des deux coups.</translation>
    </message>
    <message>
        <source>From above: instability</source>
        <translation>Du ciel&#xa0;: instabilité</translation>
    </message>
    <message>
        <source>From above: accuracy</source>
        <translation>Du ciel&#xa0;: précision</translation>
    </message>
    <message>
        <source>Damage to each own leg</source>
        <translation>Dégâts à chaque jambe</translation>
    </message>
    <message>
        <source>Factor on the armor&apos;s weight</source>
        <translation>Facteur du poids du blindage</translation>
    </message>
    <message>
        <source>Fixed equipment</source>
        <translation>Équipement fixe</translation>
    </message>
    <message>
        <source>The location and the name of each item that cannot be taken out, one to a line.</source>
        <translation>La zone et le nom de chaque pièce qui ne se retire pas, une par ligne.</translation>
    </message>
    <message>
        <source>Price of the chassis</source>
        <translation>Prix du châssis</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Traction</translation>
    </message>
    <message>
        <source>Tracked</source>
        <translation>Chenilles</translation>
    </message>
    <message>
        <source>Wheeled</source>
        <translation>Roues</translation>
    </message>
    <message>
        <source>Of the chassis and its engine, without any sink that is mounted.</source>
        <translation>Du châssis et de son moteur, sans les radiateurs montés.</translation>
    </message>
    <message>
        <source>by the rules</source>
        <translation>selon les règles</translation>
    </message>
    <message>
        <source>What it can carry</source>
        <translation>Ce qu’il peut porter</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>Expérience</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Non classé</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>It makes each skill that you leave blank 1, 2, 4, 6 or 8.</source>
        <translation>Elle met chaque compétence laissée vide à 1, 2, 4, 6 ou 8.</translation>
    </message>
    <message>
        <source>Better blows; steadier at 4 and 9; one more evasion pip at 6 and 10; a longer sprint at 7.</source>
        <translation>De meilleurs coups&#xa0;; plus stable à 4 et 9&#xa0;; un point d’esquive de plus à 6 et 10&#xa0;; un sprint plus long à 7.</translation>
    </message>
    <message>
        <source>Sure Footing</source>
        <translation>Pied sûr</translation>
    </message>
    <message>
        <source>Ace Pilot</source>
        <translation>As du pilotage</translation>
    </message>
    <message>
        <source>Coolant Vent</source>
        <translation>Purge de liquide</translation>
    </message>
    <message>
        <source>More in direct fire</source>
        <translation>En plus en tir direct</translation>
    </message>
    <message>
        <source>Evasion pips ignored</source>
        <translation>Points d’esquive ignorés</translation>
    </message>
    <message>
        <source>In place of an attack</source>
        <translation>À la place d’une attaque</translation>
    </message>
    <message>
        <source>Locks every enemy near by</source>
        <translation>Verrouille tout ennemi proche</translation>
    </message>
    <message>
        <source>Shell that it fires</source>
        <translation>Obus tiré</translation>
    </message>
    <message>
        <source>Radius of the blast</source>
        <translation>Rayon du souffle</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Obus</translation>
    </message>
    <message>
        <source>Where it fits</source>
        <translation>Où il se monte</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Seulement dans</translation>
    </message>
    <message>
        <source>Slots in each side torso and limb</source>
        <translation>Emplacements par flanc et membre</translation>
    </message>
    <message>
        <source>Lightest mech, in tons</source>
        <translation>Mech le plus léger, en tonnes</translation>
    </message>
    <message>
        <source>Heaviest mech, in tons</source>
        <translation>Mech le plus lourd, en tonnes</translation>
    </message>
    <message>
        <source>Select a lance, and double-click a mech or vehicle in the catalogue to add it. Then choose its pilot, and refit it in the mech lab.

The odds appear as soon as both sides have a unit.</source>
        <translation>Choisissez une lance, et double-cliquez sur un mech ou un véhicule du catalogue pour l’ajouter. Choisissez ensuite son pilote, et rééquipez-le à l’atelier.

Les chances apparaissent dès que chaque camp a une unité.</translation>
    </message>
    <message>
        <source>Mech lab</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Round patches of forest, hill, water and other ground. Draw them on the map.</source>
        <translation>Des zones rondes de forêt, colline, eau et autres terrains. Dessinez-les sur la carte.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Premier coup</translation>
    </message>
    <message>
        <source>By a toss</source>
        <translation>À pile ou face</translation>
    </message>
    <message>
        <source>Which side opens the first phase in which both have a unit.</source>
        <translation>Le camp qui ouvre la première phase où les deux ont une unité.</translation>
    </message>
    <message>
        <source>damage and heat by the shooter&apos;s evasion</source>
        <translation>dégâts et chaleur selon l’esquive du tireur</translation>
    </message>
    <message>
        <source>can lock every enemy near by</source>
        <translation>peut verrouiller tout ennemi proche</translation>
    </message>
    <message numerus="yes">
        <source>%n shell(s) that strike all within %1</source>
        <translation>
            <numerusform>%n obus qui frappe tout à moins de %1</numerusform>
            <numerusform>%n obus qui frappent tout à moins de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat at the start</source>
        <translation>Chaleur au départ</translation>
    </message>
    <message>
        <source>Instability at the start</source>
        <translation>Instabilité au départ</translation>
    </message>
    <message>
        <source>At %1 nobody has a shot yet, so this is for %2. Exact, for one weapon.</source>
        <translation>À %1, personne n’a encore de tir&#xa0;; ceci vaut donc pour %2. Exact, pour une arme.</translation>
    </message>
    <message>
        <source>the target&apos;s ECM foils indirect fire</source>
        <translation>l’ECM de la cible déjoue le tir indirect</translation>
    </message>
    <message>
        <source>the target has a stealth charge of its ECM left</source>
        <translation>il reste à la cible une charge de furtivité de son ECM</translation>
    </message>
    <message>
        <source>Piloting %1</source>
        <translation>Pilotage %1</translation>
    </message>
    <message>
        <source>Shooter&apos;s pips or jump</source>
        <translation>Esquive ou saut du tireur</translation>
    </message>
    <message>
        <source>Target&apos;s gear or marks</source>
        <translation>Équipement ou marques de la cible</translation>
    </message>
    <message>
        <source>Omni</source>
        <translation>Omni</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>Turns to overheat</source>
        <translation>Tours avant surchauffe</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>It sheds all that its weapons make.</source>
        <translation>Il évacue tout ce que produisent ses armes.</translation>
    </message>
    <message>
        <source>Each turn of firing everything adds %1 heat, and it overheats above %2.</source>
        <translation>Chaque tour à tout tirer ajoute %1 de chaleur, et il surchauffe au-delà de %2.</translation>
    </message>
    <message>
        <source>Alpha heat</source>
        <translation>Chaleur alpha</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Dissipation</translation>
    </message>
    <message>
        <source>%1 of its own and %2 from gear, at %3 in this biome.</source>
        <translation>%1 en propre et %2 par l’équipement, à %3 dans ce biome.</translation>
    </message>
    <message>
        <source>Sustained damage</source>
        <translation>Dégâts soutenus</translation>
    </message>
    <message>
        <source>What it can fire turn after turn within its cooling, the coolest weapons first, if all hit.</source>
        <translation>Ce qu’il peut tirer tour après tour dans les limites de sa dissipation, les armes les plus froides d’abord, si tout touche.</translation>
    </message>
    <message>
        <source>In C-bills, as the game lists the stock mech.</source>
        <translation>En C-bills, comme le jeu affiche le mech de série.</translation>
    </message>
    <message>
        <source>In C-bills: the chassis, what is mounted, and 625 for each point of armor.</source>
        <translation>En C-bills&#xa0;: le châssis, ce qui est monté, et 625 par point de blindage.</translation>
    </message>
    <message>
        <source>Alpha damage</source>
        <translation>Dégâts alpha</translation>
    </message>
    <message>
        <source>Stability damage</source>
        <translation>Dégâts de stabilité</translation>
    </message>
    <message>
        <source>Longest range</source>
        <translation>Portée maximale</translation>
    </message>
    <message>
        <source>Mean best range</source>
        <translation>Portée idéale moyenne</translation>
    </message>
    <message>
        <source>Of its weapons, up to where long range begins.</source>
        <translation>De ses armes, jusqu’au début de la longue portée.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Damage against range</source>
        <translation>Dégâts selon la distance</translation>
    </message>
    <message>
        <source>All weapons, with this pilot&apos;s chance against a heavy mech that stands in the open</source>
        <translation>Toutes les armes, avec les chances de ce pilote contre un mech lourd immobile à découvert</translation>
    </message>
    <message>
        <source>Expected damage</source>
        <translation>Dégâts attendus</translation>
    </message>
    <message>
        <source>Jets</source>
        <translation>Réacteurs</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Take out everything that is not fixed</source>
        <translation>Retirer tout ce qui n’est pas fixe</translation>
    </message>
    <message>
        <source>Max Armor</source>
        <translation>Blindage max.</translation>
    </message>
    <message>
        <source>Spread as much armor as its tonnage allows</source>
        <translation>Répartir autant de blindage que le tonnage le permet</translation>
    </message>
    <message>
        <source>Go back to the equipment and armor that its type comes with</source>
        <translation>Revenir à l’équipement et au blindage de son type</translation>
    </message>
    <message>
        <source>The blow</source>
        <translation>Le coup</translation>
    </message>
    <message>
        <source>The landing</source>
        <translation>La réception</translation>
    </message>
    <message>
        <source>%1 and pings with its probe</source>
        <translation>%1 et émet avec sa sonde</translation>
    </message>
    <message>
        <source>%1 after firing at %2</source>
        <translation>%1 après avoir tiré sur %2</translation>
    </message>
    <message>
        <source>%1 and strikes %2</source>
        <translation>%1 et frappe %2</translation>
    </message>
    <message>
        <source>%1 and lands on %2</source>
        <translation>%1 et retombe sur %2</translation>
    </message>
    <message>
        <source>%1 and shells %2</source>
        <translation>%1 et bombarde %2</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>with a death from above</source>
        <translation>en retombant du ciel</translation>
    </message>
    <message>
        <source>with a shell</source>
        <translation>d’un obus</translation>
    </message>
    <message>
        <source>%1 vents coolant, and will shed %2 more heat</source>
        <translation>%1 purge son liquide, et évacuera %2 de chaleur en plus</translation>
    </message>
    <message>
        <source>the target cannot dodge</source>
        <translation>la cible ne peut pas esquiver</translation>
    </message>
    <message>
        <source>%1, behind a hill</source>
        <translation>%1, derrière une colline</translation>
    </message>
    <message>
        <source>%1, behind cover</source>
        <translation>%1, derrière un couvert</translation>
    </message>
    <message>
        <source>Sight / sensors</source>
        <translation>Vue / capteurs</translation>
    </message>
    <message>
        <source>How far each enemy is on the map, and whether it is seen across the ground between, or else the chance of a contact by sensors in a round.</source>
        <translation>La distance de chaque ennemi sur la carte, et s’il est vu à travers le terrain, ou sinon la chance d’un contact aux capteurs en un tour.</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Keep its range, whether it sees the enemy or not.</source>
        <translation>Garder sa distance, que l’ennemi soit visible ou non.</translation>
    </message>
    <message>
        <source>Fight from its cover, until it has had no shot for three rounds.</source>
        <translation>Combattre depuis son couvert, jusqu’à rester trois tours sans tir.</translation>
    </message>
    <message>
        <source>Come out sooner, if it is fast and the enemy is upon it.</source>
        <translation>En sortir plus tôt, si elle est rapide et que l’ennemi est sur elle.</translation>
    </message>
    <message>
        <source>Press on while its side is far ahead, or the enemy is concealed at range.</source>
        <translation>Se rapprocher tant que son camp domine nettement, ou que l’ennemi est camouflé à distance.</translation>
    </message>
</context>
<context>
    <name>battletech ammunition</name>
    <message>
        <source>Rounds</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>battletech fit</name>
    <message>
        <source>Stock</source>
        <translation>Série</translation>
    </message>
</context>
<context>
    <name>battletech line of fire</name>
    <message>
        <source>Clear</source>
        <translation>Dégagée</translation>
    </message>
</context>
<context>
    <name>battletech pilot</name>
    <message>
        <source>Green</source>
        <translation>Bleu</translation>
    </message>
</context>
<context>
    <name>battletech short</name>
    <message>
        <source>Pips</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Spotted</source>
        <translation>Repéré</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
</context>
<context>
    <name>battletech weight</name>
    <message>
        <source>Light</source>
        <translation>Léger</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
</context>
<context>
    <name>chart title</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 selon %2</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1 needs a number.</source>
        <translation>%1 attend un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>This battle is large, so Muster stopped after %n run(s). Use --runs for more.</source>
        <translation>
            <numerusform>Cette bataille est grande&#xa0;: Muster s’est arrêté après %n simulation. Utilisez --runs pour en faire plus.</numerusform>
            <numerusform>Cette bataille est grande&#xa0;: Muster s’est arrêté après %n simulations. Utilisez --runs pour en faire plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Say what the force may be made of, with --using NAME,NAME.</source>
        <translation>Indiquez de quoi la force peut se composer, avec --using NOM,NOM.</translation>
    </message>
    <message>
        <source>--vary cannot be %1. Write it as FIELD=FROM..TO, such as settings.range=0..20.</source>
        <translation>--vary ne peut pas valoir %1. Écrivez CHAMP=DÉBUT..FIN, par exemple settings.range=0..20.</translation>
    </message>
    <message>
        <source>Give --vary once, or twice with two different fields.</source>
        <translation>Donnez --vary une fois, ou deux fois avec deux champs différents.</translation>
    </message>
    <message>
        <source>the cheapest force that wins</source>
        <translation>la force gagnante la moins chère</translation>
    </message>
    <message>
        <source>the single changes that help most</source>
        <translation>les changements isolés qui aident le plus</translation>
    </message>
    <message>
        <source>two plans on the same luck</source>
        <translation>deux plans avec les mêmes tirages</translation>
    </message>
    <message>
        <source>the odds against one field, or two</source>
        <translation>les chances en fonction d’un champ, ou de deux</translation>
    </message>
    <message>
        <source>the win chance in the course of one battle</source>
        <translation>les chances de victoire au fil d’une bataille</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>afficher du JSON</translation>
    </message>
    <message>
        <source>print comma-separated values</source>
        <translation>afficher des valeurs séparées par des virgules</translation>
    </message>
    <message>
        <source>en, de or fr, for what people read (default: the system&apos;s)</source>
        <translation>en, de ou fr, pour ce qui est destiné à être lu (par défaut&#xa0;: celle du système)</translation>
    </message>
    <message>
        <source>fight exactly battles 0 to N − 1</source>
        <translation>livrer exactement les batailles 0 à N − 1</translation>
    </message>
    <message>
        <source>fight until chances are known to ±P (default 0.003; to compare, 0.005; to sweep, 0.01)</source>
        <translation>simuler jusqu’à connaître les chances à ±P (défaut&#xa0;: 0.003&#xa0;; comparaison&#xa0;: 0.005&#xa0;; balayage&#xa0;: 0.01)</translation>
    </message>
    <message>
        <source>the luck to use (default 1)</source>
        <translation>la graine des tirages (défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>how many to use; the answer is the same (default: every core)</source>
        <translation>combien en utiliser&#xa0;; le résultat est le même (défaut&#xa0;: tous les cœurs)</translation>
    </message>
    <message>
        <source>the number of the battle, from 0</source>
        <translation>le numéro de la bataille, à partir de 0</translation>
    </message>
    <message>
        <source>whom to advise: attacker or defender (default: the plan&apos;s own side)</source>
        <translation>qui conseiller&#xa0;: attacker ou defender (défaut&#xa0;: le camp du plan)</translation>
    </message>
    <message>
        <source>how much work advice may take, as a multiple of the usual</source>
        <translation>l’effort de calcul des conseils, en multiple de l’effort habituel</translation>
    </message>
    <message>
        <source>rank by gain, or by value: the gain for the cost</source>
        <translation>classer par gain, ou par value&#xa0;: le gain rapporté au coût</translation>
    </message>
    <message>
        <source>a field and its span, such as settings.range=0..20; twice for a grid</source>
        <translation>un champ et sa plage, comme settings.range=0..20&#xa0;; deux fois pour une grille</translation>
    </message>
    <message>
        <source>how many values of each field to try</source>
        <translation>le nombre de valeurs à essayer par champ</translation>
    </message>
    <message>
        <source>add the log of a typical battle, or of the one given by --trial</source>
        <translation>ajouter le journal d’une bataille typique, ou de celle donnée par --trial</translation>
    </message>
    <message>
        <source>leave out the advice, which takes a few seconds</source>
        <translation>omettre les conseils, qui prennent quelques secondes</translation>
    </message>
    <message>
        <source>a4 or letter (default: as is usual where you are)</source>
        <translation>a4 ou letter (défaut&#xa0;: selon votre région)</translation>
    </message>
    <message>
        <source>the game that the files are from</source>
        <translation>le jeu d’où viennent les fichiers</translation>
    </message>
    <message>
        <source>read a table&apos;s column as this field, or with no field pass it over; may be repeated</source>
        <translation>lire une colonne du tableau comme ce champ ou, sans champ, l’ignorer&#xa0;; répétable</translation>
    </message>
    <message>
        <source>point or comma, for a table whose figures do not show which</source>
        <translation>point ou comma, si les valeurs du tableau ne permettent pas de trancher</translation>
    </message>
    <message>
        <source>a setting of the new plan, such as the edition that a roster is for</source>
        <translation>un paramètre du nouveau plan, comme l’édition visée par les effectifs</translation>
    </message>
    <message>
        <source>import the rest even if some lines or files cannot be used</source>
        <translation>importer le reste même si des lignes ou des fichiers sont inutilisables</translation>
    </message>
    <message>
        <source>the plan&apos;s entries instead of its roster</source>
        <translation>les fiches du plan au lieu de ses effectifs</translation>
    </message>
    <message>
        <source>use this library instead of your own</source>
        <translation>utiliser cette bibliothèque au lieu de la vôtre</translation>
    </message>
    <message>
        <source>a tag for the plan that is added; may be repeated</source>
        <translation>une étiquette pour le plan ajouté&#xa0;; répétable</translation>
    </message>
    <message>
        <source>list only the plans with these words</source>
        <translation>ne lister que les plans contenant ces mots</translation>
    </message>
    <message>
        <source>This command has no option %1. %2</source>
        <translation>Cette commande n’a pas d’option %1. %2</translation>
    </message>
    <message>
        <source>Give --%1 or --%2, not both.</source>
        <translation>Donnez --%1 ou --%2, pas les deux.</translation>
    </message>
    <message>
        <source>Something is missing after the command.</source>
        <translation>Il manque quelque chose après la commande.</translation>
    </message>
    <message>
        <source>%1 is one word too many. Put quotation marks round a name with spaces.</source>
        <translation>%1 est un mot de trop. Mettez entre guillemets tout nom contenant des espaces.</translation>
    </message>
    <message>
        <source>--seed cannot be %1. Use a whole number from 0 to 18446744073709551615.</source>
        <translation>--seed ne peut pas valoir %1. Utilisez un entier de 0 à 18446744073709551615.</translation>
    </message>
    <message>
        <source>%1
Usage: muster %2</source>
        <translation>%1
Usage&#xa0;: muster %2</translation>
    </message>
    <message>
        <source>Usage: muster %1</source>
        <translation>Usage&#xa0;: muster %1</translation>
    </message>
    <message>
        <source>Muster, a battle planner.

Usage: muster [PLAN…]      opens the window
       muster COMMAND …    needs no display

Commands:</source>
        <translation>Muster, planificateur de batailles.

Usage&#xa0;: muster [PLAN…]       ouvre la fenêtre
        muster COMMANDE …    fonctionne sans affichage

Commandes&#xa0;:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>print this help, or the version</source>
        <translation>afficher cette aide, ou la version</translation>
    </message>
    <message>
        <source>PLAN is a .muster file, - for standard input, example:NAME, or a share code.
The exit code is 0 for success, 2 for bad input and 1 for any other failure.</source>
        <translation>PLAN est un fichier .muster, - pour l’entrée standard, example:NOM ou un code de partage.
Le code de sortie vaut 0 en cas de succès, 2 si l’entrée est incorrecte et 1 pour tout autre échec.</translation>
    </message>
    <message>
        <source>%1 is neither a command nor a file. %2 See muster --help.</source>
        <translation>%1 n’est ni une commande ni un fichier. %2 Voir muster --help.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer could not be written out. Check the free space where it goes.</source>
        <translation>Impossible d’écrire le résultat. Vérifiez l’espace libre à sa destination.</translation>
    </message>
    <message>
        <source>Say where the report goes, with -o FILE.</source>
        <translation>Indiquez où écrire le rapport, avec -o FICHIER.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>The library has no plan %1. %2 See muster library list.</source>
        <translation>La bibliothèque n’a pas de plan %1. %2 Voir muster library list.</translation>
    </message>
    <message>
        <source>The library cannot %1. Use add, list or export.</source>
        <translation>La bibliothèque ne connaît pas l’action %1. Utilisez add, list ou export.</translation>
    </message>
    <message>
        <source>who wins, and at what cost</source>
        <translation>qui gagne, et à quel prix</translation>
    </message>
    <message>
        <source>every weapon against every enemy</source>
        <translation>chaque arme contre chaque ennemi</translation>
    </message>
    <message>
        <source>the figures of the charts</source>
        <translation>les valeurs des graphiques</translation>
    </message>
    <message>
        <source>one battle, event by event</source>
        <translation>une bataille, événement par événement</translation>
    </message>
    <message>
        <source>make a plan from tables, a game&apos;s own files, or folders of them</source>
        <translation>créer un plan à partir de tableaux, de fichiers d’un jeu ou de dossiers</translation>
    </message>
    <message>
        <source>print a plan&apos;s roster or entries, or a game&apos;s catalogue, as CSV</source>
        <translation>afficher en CSV les effectifs ou les fiches d’un plan, ou le catalogue d’un jeu</translation>
    </message>
    <message>
        <source>print a plan as a share code</source>
        <translation>afficher un plan sous forme de code de partage</translation>
    </message>
    <message>
        <source>the games and their examples</source>
        <translation>les jeux et leurs exemples</translation>
    </message>
    <message>
        <source>print an example plan</source>
        <translation>afficher un plan d’exemple</translation>
    </message>
    <message>
        <source>use the library of plans</source>
        <translation>utiliser la bibliothèque de plans</translation>
    </message>
    <message>
        <source>There is nothing to import: no line follows the header. Check that it is the right file.</source>
        <translation>Rien à importer&#xa0;: aucune ligne ne suit l’en-tête. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>--column cannot be %1. Write it as HEADING=FIELD.</source>
        <translation>--column ne peut pas valoir %1. Écrivez TITRE=CHAMP.</translation>
    </message>
    <message>
        <source>This game has no field %1. %2</source>
        <translation>Ce jeu n’a pas de champ %1. %2</translation>
    </message>
    <message>
        <source>Say which game the files are from, with --game GAME.</source>
        <translation>Indiquez de quel jeu viennent les fichiers, avec --game JEU.</translation>
    </message>
    <message>
        <source>muster: There is no display to open the window on. See muster --help for what works without one.</source>
        <translation>muster&#xa0;: aucun affichage où ouvrir la fenêtre. Voir muster --help pour ce qui fonctionne sans.</translation>
    </message>
    <message>
        <source>where to write, or - for standard output; for a report, a name ending in .pdf, .html or .txt</source>
        <translation>où écrire, ou - pour la sortie standard&#xa0;; pour un rapport, un nom finissant par .pdf, .html ou .txt</translation>
    </message>
    <message>
        <source>what a table&apos;s rows are: roster, or a kind of entry such as weapon; NAME=KIND for one entry</source>
        <translation>ce que sont les lignes d’un tableau&#xa0;: roster, ou un genre d’entrée comme weapon&#xa0;; NAME=KIND pour une seule entrée</translation>
    </message>
    <message>
        <source>also replace the entries that were edited or imported</source>
        <translation>remplacer aussi les fiches modifiées ou importées</translation>
    </message>
    <message>
        <source>print a plan with today&apos;s built-in figures</source>
        <translation>afficher un plan avec les valeurs intégrées actuelles</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>A plan holds one entry of each name, so these were left out: %1. Use --setting to choose another edition.</source>
        <translation>Un plan ne contient qu’une entrée par nom&#xa0;; celles-ci ont donc été omises&#xa0;: %1. Choisissez une autre édition avec --setting.</translation>
    </message>
    <message>
        <source>The plan that these files make</source>
        <translation>Le plan issu de ces fichiers</translation>
    </message>
    <message>
        <source>There is no library %1. Check the name.</source>
        <translation>La bibliothèque %1 n’existe pas. Vérifiez le nom.</translation>
    </message>
    <message>
        <source>-o would overwrite %1, which this command reads. Give the output another name.</source>
        <translation>-o écraserait %1, que cette commande lit. Donnez un autre nom à la sortie.</translation>
    </message>
    <message>
        <source>%1 was edited or imported, and keeps its figures. --all would replace them.</source>
        <translation>La fiche %1 a été modifiée ou importée, et garde ses valeurs. --all les remplacerait.</translation>
    </message>
    <message>
        <source>A force is made of units, so --changes must allow them. For equipment alone, use “muster equip”.</source>
        <translation>Une force se compose d’unités&#xa0;: --changes doit donc les autoriser. Pour l’équipement seul, utilisez «&#xa0;muster equip&#xa0;».</translation>
    </message>
    <message>
        <source>who should carry what, within stock and budget</source>
        <translation>qui doit porter quoi, dans la limite du stock et du budget</translation>
    </message>
    <message>
        <source>how many you own of a row, type or item, or a file that lists them; may be repeated</source>
        <translation>combien vous possédez d’une ligne, d’un type ou d’un objet, ou un fichier qui les liste&#xa0;; répétable</translation>
    </message>
    <message>
        <source>the most that may be added to your side&apos;s cost (default: the plan&apos;s)</source>
        <translation>le maximum à ajouter au coût de votre camp (par défaut&#xa0;: celui du plan)</translation>
    </message>
    <message>
        <source>a row or a type (default: the first row of your side)</source>
        <translation>une ligne ou un type (par défaut&#xa0;: la première ligne de votre camp)</translation>
    </message>
    <message>
        <source>a row or a type (default: the enemy&apos;s first row)</source>
        <translation>une ligne ou un type (par défaut&#xa0;: la première ligne de l’ennemi)</translation>
    </message>
    <message>
        <source>an input or a filter of the explorer, such as dodge=3; may be repeated</source>
        <translation>une entrée ou un filtre du comparateur, comme dodge=3&#xa0;; répétable</translation>
    </message>
    <message>
        <source>every weapon of the catalogue, for one shooter and target</source>
        <translation>chaque arme du catalogue, pour un tireur et une cible</translation>
    </message>
    <message>
        <source>--stock cannot be %1. Write it as NAME=COUNT, or name a file.</source>
        <translation>--stock ne peut pas valoir %1. Écrivez NOM=NOMBRE, ou indiquez un fichier.</translation>
    </message>
    <message>
        <source>--%1 cannot be %2, which is neither a row nor a type that can shoot. %3</source>
        <translation>--%1 ne peut pas valoir %2, qui n’est ni une ligne ni un type capable de tirer. %3</translation>
    </message>
    <message>
        <source>%1 has no weapons to compare. “muster table” shows what each kind of unit does.</source>
        <translation>%1 n’a pas d’armes à comparer. «&#xa0;muster table&#xa0;» montre ce que fait chaque sorte d’unité.</translation>
    </message>
    <message>
        <source>--input cannot be %1. Write it as KEY=VALUE.</source>
        <translation>--input ne peut pas valoir %1. Écrivez CLÉ=VALEUR.</translation>
    </message>
    <message>
        <source>these sections, in this order, in place of the sheet&apos;s usual ones</source>
        <translation>ces sections, dans cet ordre, à la place de celles de la feuille</translation>
    </message>
    <message>
        <source>the same as --sheet brief</source>
        <translation>équivaut à --sheet brief</translation>
    </message>
    <message>
        <source>write a report as PDF, HTML, Markdown, BBCode or text</source>
        <translation>écrire un rapport en PDF, HTML, Markdown, BBCode ou texte</translation>
    </message>
    <message>
        <source>--brief and --sheet ask for different sheets. Give only one.</source>
        <translation>--brief et --sheet demandent des feuilles différentes. N’en donnez qu’une.</translation>
    </message>
    <message>
        <source>share the stock over so many missions</source>
        <translation>répartir le stock entre autant de missions</translation>
    </message>
    <message>
        <source>pick a force from the stock for each target, in place of the plan&apos;s</source>
        <translation>choisir dans le stock une force pour chaque cible, au lieu de celle du plan</translation>
    </message>
    <message>
        <source>the library&apos;s profiles, in place of its plans</source>
        <translation>les profils de la bibliothèque, au lieu de ses plans</translation>
    </message>
    <message>
        <source>count the debris in the profit</source>
        <translation>compter les débris dans le profit</translation>
    </message>
    <message>
        <source>brief, full, roster, story or targets (default: full)</source>
        <translation>brief, full, roster, story ou targets (par défaut&#xa0;: full)</translation>
    </message>
    <message>
        <source>one force against many enemies, and the raids to fly</source>
        <translation>une force contre de nombreux ennemis, et les raids à lancer</translation>
    </message>
    <message>
        <source>%1 is a plan of %2. Give targets of %3.</source>
        <translation>%1 est un plan de %2. Donnez des cibles de %3.</translation>
    </message>
    <message>
        <source>%1 has no enemy to fight.</source>
        <translation>%1 ne contient aucun ennemi à combattre.</translation>
    </message>
    <message>
        <source>%1 holds something that is no target, and was passed over. Use import for your own forces.</source>
        <translation>%1 contient quelque chose qui n’est pas une cible et a été ignoré. Utilisez import pour vos propres forces.</translation>
    </message>
    <message>
        <source>%1 has no raids. Leave out --slots, --pick and --debris.</source>
        <translation>%1 n’a pas de raids. Retirez --slots, --pick et --debris.</translation>
    </message>
    <message>
        <source>There is no target. Give files with reports or plans, or a plan that has opponents.</source>
        <translation>Il n’y a aucune cible. Donnez des fichiers de rapports ou de plans, ou un plan qui a des adversaires.</translation>
    </message>
    <message>
        <source>the chance of the objective to reach (default 0.9)</source>
        <translation>les chances de réussite à atteindre (défaut&#xa0;: 0.9)</translation>
    </message>
    <message>
        <source>the rows or types allowed (default: the side&apos;s rows)</source>
        <translation>les lignes ou types autorisés (défaut&#xa0;: les lignes du camp)</translation>
    </message>
    <message>
        <source>a group to rebuild; may be repeated (default: each that has a row allowed)</source>
        <translation>un groupe à recomposer&#xa0;; peut être répété (défaut&#xa0;: tous ceux qui ont une ligne autorisée)</translation>
    </message>
    <message>
        <source>count a battle that leaves loot behind as a failure</source>
        <translation>compter comme un échec une bataille qui laisse du butin sur place</translation>
    </message>
    <message>
        <source>the kinds allowed: units, equipment, skills, orders (default: all)</source>
        <translation>les sortes permises&#xa0;: units, equipment, skills, orders (par défaut&#xa0;: toutes)</translation>
    </message>
    <message>
        <source>cost, losses, profit or profitWithDebris (default cost)</source>
        <translation>cost, losses, profit ou profitWithDebris (défaut&#xa0;: cost)</translation>
    </message>
    <message>
        <source>a figure for the table, such as profit.attacker or rounds</source>
        <translation>un chiffre pour le tableau, comme profit.attacker ou rounds</translation>
    </message>
    <message>
        <source>how many rounds were fought, if the fight is not over</source>
        <translation>le nombre de tours joués, si le combat n’est pas fini</translation>
    </message>
    <message>
        <source>how lucky a real result was, and the plan that goes on from it</source>
        <translation>la chance d’un résultat réel, et le plan qui en découle</translation>
    </message>
    <message>
        <source>%1 holds no combat report. Give one, or the plan as it stands afterwards.</source>
        <translation>%1 ne contient aucun rapport de combat. Donnez-en un, ou le plan tel qu’il est après.</translation>
    </message>
    <message>
        <source>The report has other forces than the plan, so its own are used.</source>
        <translation>Le rapport a d’autres forces que le plan ; ce sont donc les siennes qui servent.</translation>
    </message>
    <message>
        <source>Only the first combat report is used.</source>
        <translation>Seul le premier rapport de combat est utilisé.</translation>
    </message>
    <message>
        <source>This plan holds no result. Give a combat report too, or the plan as it stands afterwards.</source>
        <translation>Ce plan ne contient aucun résultat. Donnez aussi un rapport de combat, ou le plan tel qu’il est après.</translation>
    </message>
    <message>
        <source>what each unit carries, against what it can</source>
        <translation>ce que porte chaque unité, et ce qu’elle peut porter</translation>
    </message>
    <message>
        <source>%1 has no units to fit out. “muster report --sheet roster” lists what each carries.</source>
        <translation>%1 n’a pas d’unités à équiper. « muster report --sheet roster » liste ce que chacune porte.</translation>
    </message>
    <message>
        <source>There is nothing to import: these files add and change nothing.</source>
        <translation>Il n’y a rien à importer&#xa0;: ces fichiers n’ajoutent et ne changent rien.</translation>
    </message>
    <message>
        <source>add every type of unit that the game itself fields</source>
        <translation>ajouter chaque type d’unité que le jeu aligne lui-même</translation>
    </message>
    <message>
        <source>%1 fields no units of its own. Leave out --prey.</source>
        <translation>%1 n’aligne pas d’unités à lui. Retirez --prey.</translation>
    </message>
</context>
<context>
    <name>colony</name>
    <message>
        <source>%1 debris</source>
        <translation>%1 de débris</translation>
    </message>
    <message>
        <source>The debris share is not published. Here wrecked ships leave %1 of the first two resources, unless a resource has a share of its own; structures leave none.</source>
        <translation>La part de débris n’est pas publiée. Ici, les épaves laissent %1 des deux premières ressources, sauf si une ressource a sa propre part&#xa0;; les structures ne laissent rien.</translation>
    </message>
    <message>
        <source>research adds up linearly</source>
        <translation>recherches cumulées linéairement</translation>
    </message>
    <message>
        <source>Each research level adds 10 % of the base value, without compounding or rounding.</source>
        <translation>Chaque niveau de recherche ajoute 10&#xa0;% de la valeur de base, sans effet composé ni arrondi.</translation>
    </message>
    <message>
        <source>wrecks draw fire until the round ends</source>
        <translation>les épaves attirent les tirs jusqu’à la fin du tour</translation>
    </message>
    <message>
        <source>Targets are drawn alike from all units that began the round, so a shot at one already killed is lost. Hull damage lasts the battle.</source>
        <translation>Les cibles sont tirées au sort parmi toutes les unités présentes au début du tour&#xa0;: un tir sur une unité déjà détruite est donc perdu. Les dégâts de coque durent toute la bataille.</translation>
    </message>
    <message>
        <source>Lost points are the build cost of what was lost, at the set number of points for 1,000 of each resource.</source>
        <translation>Les points perdus sont le coût de construction des pertes, au nombre de points fixé pour 1&#xa0;000 de chaque ressource.</translation>
    </message>
    <message>
        <source>No fuel figures are published, so profit is loot less losses.</source>
        <translation>La consommation de carburant n’étant pas publiée, le profit est le butin moins les pertes.</translation>
    </message>
    <message>
        <source>In the game one fleet attacks at a time. Here they fight as one; use Next Wave for two attacks.</source>
        <translation>Dans le jeu, une seule flotte attaque à la fois. Ici, elles combattent ensemble&#xa0;; utilisez «&#xa0;Vague suivante&#xa0;» pour deux attaques.</translation>
    </message>
    <message>
        <source>The fleet turns back</source>
        <translation>La flotte fait demi-tour</translation>
    </message>
    <message>
        <source>Loot: %1</source>
        <translation>Butin&#xa0;: %1</translation>
    </message>
    <message>
        <source>Debris: %1</source>
        <translation>Débris&#xa0;: %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Profit</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Profit avec les débris</translation>
    </message>
    <message>
        <source>%1 for the debris</source>
        <translation>%1 pour les débris</translation>
    </message>
    <message>
        <source>%1 × %2 for %3 %4</source>
        <translation>%1 × %2 pour %3 %4</translation>
    </message>
    <message>
        <source>not home in time</source>
        <translation>de retour trop tard</translation>
    </message>
    <message>
        <source>not ready in time</source>
        <translation>disponible trop tard</translation>
    </message>
    <message>
        <source>cannot fly, and stays at home</source>
        <translation>ne peut pas voler et reste à quai</translation>
    </message>
    <message>
        <source>An amount</source>
        <translation>Une quantité</translation>
    </message>
    <message>
        <source>already</source>
        <translation>déjà</translation>
    </message>
    <message>
        <source>Before research</source>
        <translation>Avant recherches</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fret</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Délais</translation>
    </message>
    <message>
        <source>Home in</source>
        <translation>De retour dans</translation>
    </message>
    <message>
        <source>Ready in</source>
        <translation>Prêt dans</translation>
    </message>
    <message>
        <source>From now, such as 1:30 or 45m. It counts only if this is no later than the arrival.</source>
        <translation>À partir de maintenant, par exemple 1:30 ou 45m. Ne compte que si ce n’est pas après l’arrivée.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to attack.</source>
        <translation>Chaque niveau ajoute 10&#xa0;% à l’attaque.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to shields.</source>
        <translation>Chaque niveau ajoute 10&#xa0;% aux boucliers.</translation>
    </message>
    <message>
        <source>Each level adds 10 % to hulls.</source>
        <translation>Chaque niveau ajoute 10&#xa0;% aux coques.</translation>
    </message>
    <message>
        <source>When the level above is finished. If that is after the arrival, one level less counts.</source>
        <translation>Le moment où le niveau ci-dessus sera terminé. Si c’est après l’arrivée, on compte un niveau de moins.</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>En stock</translation>
    </message>
    <message>
        <source>Goods aboard</source>
        <translation>Cargaison à bord</translation>
    </message>
    <message>
        <source>They take up room that loot could have.</source>
        <translation>Elle réduit la place laissée au butin.</translation>
    </message>
    <message>
        <source>Last level ready in</source>
        <translation>Dernier niveau prêt dans</translation>
    </message>
    <message>
        <source>Arrival in</source>
        <translation>Arrivée dans</translation>
    </message>
    <message>
        <source>From now, such as 1:30 or 45m. Only what is ready or home by then counts.</source>
        <translation>À partir de maintenant, par exemple 1:30 ou 45m. Seul compte ce qui sera prêt ou rentré d’ici là.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>May fight</source>
        <translation>Peuvent se battre</translation>
    </message>
    <message>
        <source>Have become allies</source>
        <translation>Sont devenus alliés</translation>
    </message>
    <message>
        <source>One is a protected newcomer</source>
        <translation>L’un est un débutant protégé</translation>
    </message>
    <message>
        <source>Loot share</source>
        <translation>Part de butin</translation>
    </message>
    <message>
        <source>Debris share</source>
        <translation>Part de débris</translation>
    </message>
    <message>
        <source>Of the first two resources in wrecked ships. The game&apos;s figure is not published.</source>
        <translation>Sur les deux premières ressources des vaisseaux détruits. La valeur du jeu n’est pas publiée.</translation>
    </message>
    <message>
        <source>A resource</source>
        <translation>Une ressource</translation>
    </message>
    <message>
        <source>as above</source>
        <translation>comme ci-dessus</translation>
    </message>
    <message>
        <source>Debris share of each resource</source>
        <translation>Part de débris par ressource</translation>
    </message>
    <message>
        <source>Points for 1,000 of each resource</source>
        <translation>Points pour 1&#xa0;000 de chaque ressource</translation>
    </message>
    <message>
        <source>Pulse Optics</source>
        <translation>Optique pulsée</translation>
    </message>
    <message>
        <source>Deflector Theory</source>
        <translation>Théorie des déflecteurs</translation>
    </message>
    <message>
        <source>Hull Plating</source>
        <translation>Blindage de coque</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colony</translation>
    </message>
    <message>
        <source>Type how many of each ship attack, and what stands against them.

The odds appear as soon as a ship is on its way.</source>
        <translation>Saisissez combien de vaisseaux de chaque type attaquent, et ce qui leur fait face.

Les chances s’affichent dès qu’un vaisseau est en route.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>Structure</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Structures</translation>
    </message>
    <message>
        <source>Freighter</source>
        <translation>Transporteur</translation>
    </message>
    <message>
        <source>The ship in which the room for the loot is counted.</source>
        <translation>Le vaisseau dans lequel on compte la place pour le butin.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Raids</translation>
    </message>
    <message>
        <source>Unit table</source>
        <translation>Table des unités</translation>
    </message>
    <message>
        <source>Only my own units</source>
        <translation>Seulement mes propres unités</translation>
    </message>
    <message>
        <source>Hides the example table, once you have entered or imported your game&apos;s.</source>
        <translation>Masque la table d’exemple, une fois celle de votre jeu saisie ou importée.</translation>
    </message>
    <message>
        <source>%1 needed</source>
        <translation>%1 nécessaires</translation>
    </message>
</context>
<context>
    <name>combine</name>
    <message>
        <source>A leader who is not a player can be hit only once the rest of the party is dead; a disabled droid still shields it.</source>
        <translation>Un chef non joueur ne peut être touché qu’une fois le reste du groupe mort&#xa0;; un droïde désactivé le protège encore.</translation>
    </message>
    <message>
        <source>A leader who is not a player can be hit once the rest of the party is dead or disabled.</source>
        <translation>Un chef non joueur peut être touché une fois le reste du groupe mort ou désactivé.</translation>
    </message>
    <message>
        <source>Every leader can be hit from the start, although the published rules protect one who is not a player.</source>
        <translation>Tout chef peut être touché dès le début, bien que les règles publiées protègent les chefs non joueurs.</translation>
    </message>
    <message>
        <source>the fallen still fire</source>
        <translation>les unités tombées tirent encore</translation>
    </message>
    <message>
        <source>A unit that falls in a round still fires in it. No other open point moves the odds as much.</source>
        <translation>Une unité qui tombe pendant un tour y tire quand même. Aucun autre point incertain ne pèse autant sur les chances.</translation>
    </message>
    <message>
        <source>the fallen do not fire back</source>
        <translation>les unités tombées ne ripostent pas</translation>
    </message>
    <message>
        <source>A unit that falls before its turn does not fire. No other open point moves the odds as much.</source>
        <translation>Une unité qui tombe avant d’avoir agi ne tire pas. Aucun autre point incertain ne pèse autant sur les chances.</translation>
    </message>
    <message>
        <source>Spread Fire may repeat</source>
        <translation>tir dispersé avec répétition</translation>
    </message>
    <message>
        <source>Under Spread Fire each shot draws its target anew.</source>
        <translation>En tir dispersé, la cible est tirée au sort à chaque tir.</translation>
    </message>
    <message>
        <source>Spread Fire never repeats</source>
        <translation>tir dispersé sans répétition</translation>
    </message>
    <message>
        <source>Under Spread Fire a weapon repeats a target only after it has aimed at every enemy.</source>
        <translation>En tir dispersé, une arme ne reprend une cible qu’après avoir visé tous les ennemis.</translation>
    </message>
    <message>
        <source>leaders are exposed</source>
        <translation>chefs exposés</translation>
    </message>
    <message>
        <source>NPC leaders fall last</source>
        <translation>les chefs PNJ tombent en dernier</translation>
    </message>
    <message>
        <source>no penalty at optimum</source>
        <translation>pas de malus à l’optimum</translation>
    </message>
    <message>
        <source>A weapon at its optimum range has no range penalty.</source>
        <translation>Une arme à sa portée optimale ne subit aucun malus de distance.</translation>
    </message>
    <message>
        <source>drop-off even at optimum</source>
        <translation>déclin même à l’optimum</translation>
    </message>
    <message>
        <source>The range formula applies even at the optimum range, where it costs a pistol about a ninth of its hits.</source>
        <translation>La formule de distance s’applique même à la portée optimale, où elle coûte à un pistolet environ un neuvième de ses coups au but.</translation>
    </message>
    <message>
        <source>The rules do not say how grid distance is measured. Here: %1.</source>
        <translation>Les règles ne disent pas comment se mesure la distance sur la grille. Ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>both sides attack</source>
        <translation>les deux camps attaquent</translation>
    </message>
    <message>
        <source>return fire only</source>
        <translation>riposte seulement</translation>
    </message>
    <message>
        <source>A battle is single attacks repeated, each on the first enemy party still standing, for at most %1 rounds. Defenders: %2.</source>
        <translation>Une bataille est une suite d’attaques, chacune contre le premier groupe ennemi encore debout, pendant %1 tours au plus. Défenseurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Shields recover at each full hour of the battle; HP and ionic capacity at each full day.</source>
        <translation>Les boucliers se rechargent à chaque heure entière de bataille&#xa0;; les PV et la capacité ionique, à chaque jour entier.</translation>
    </message>
    <message>
        <source>Nothing recovers between rounds.</source>
        <translation>Rien ne se régénère entre les tours.</translation>
    </message>
    <message>
        <source>The range factor multiplies the threshold; the damage roll is a whole number; a critical comes in (weapon skill − 1) % of hits; damage spills past a shield.</source>
        <translation>Le facteur de distance multiplie le seuil&#xa0;; le jet de dégâts est un entier&#xa0;; (compétence d’arme − 1)&#xa0;% des coups sont critiques&#xa0;; l’excédent de dégâts traverse le bouclier.</translation>
    </message>
    <message>
        <source>The primary slot fires on a tie; every built-in weapon that can hit fires; every shot of a weapon is rolled; poison is plain damage.</source>
        <translation>À égalité, l’emplacement principal tire&#xa0;; toute arme intégrée qui peut toucher tire&#xa0;; chaque tir d’une arme a son jet&#xa0;; le poison inflige des dégâts ordinaires.</translation>
    </message>
    <message>
        <source>These are the Ground Combat rules of %1, not compared with a real battle report. Force powers and deflection are left out, since their formulas were not found.</source>
        <translation>Ce sont les règles de combat au sol (%1), non confrontées à un vrai rapport de bataille. Les pouvoirs de la Force et la déviation sont omis, faute d’en avoir trouvé les formules.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Victoire des attaquants</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Victoire des défenseurs</translation>
    </message>
    <message>
        <source>Both sides out</source>
        <translation>Les deux camps hors de combat</translation>
    </message>
    <message>
        <source>Undecided at the round limit</source>
        <translation>Indécis à la limite de tours</translation>
    </message>
    <message>
        <source>Neither side can do more harm</source>
        <translation>Aucun camp ne peut plus nuire</translation>
    </message>
    <message>
        <source>Hours, first shot to last</source>
        <translation>Heures, du premier au dernier tir</translation>
    </message>
    <message>
        <source>Any loss next round</source>
        <translation>Une perte au prochain tour</translation>
    </message>
    <message>
        <source>Lost next round</source>
        <translation>Pertes au prochain tour</translation>
    </message>
    <message>
        <source>Player stunned next round</source>
        <translation>Joueur assommé au prochain tour</translation>
    </message>
    <message>
        <source>Player stunned at all</source>
        <translation>Joueur assommé tôt ou tard</translation>
    </message>
    <message>
        <source>Replacement cost</source>
        <translation>Coût de remplacement</translation>
    </message>
    <message>
        <source>XP earned</source>
        <translation>XP gagnée</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>At range %1</source>
        <translation>À la distance %1</translation>
    </message>
    <message>
        <source>At ranges %1 to %2</source>
        <translation>Aux distances %1 à %2</translation>
    </message>
    <message>
        <source>%1 the game has %2 fire %3, though %4 would do more.</source>
        <translation>%1, le jeu fait tirer %2 avec %3, alors que %4 ferait mieux.</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Les deux camps</translation>
    </message>
    <message>
        <source>Expected damage next round</source>
        <translation>Dégâts attendus au prochain tour</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimum</translation>
    </message>
    <message>
        <source>Best range %1: you deal %2, you take %3.</source>
        <translation>Meilleure distance&#xa0;: %1. Vous infligez %2 et subissez %3.</translation>
    </message>
    <message>
        <source>At no range do you deal more than you take.</source>
        <translation>À aucune distance vous n’infligez plus que vous ne subissez.</translation>
    </message>
    <message>
        <source>At range %1 you deal %2 and take %3.</source>
        <translation>À la distance %1, vous infligez %2 et subissez %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Chances de toucher</translation>
    </message>
    <message>
        <source>Chance that a shot lands</source>
        <translation>Probabilité qu’un tir touche</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>One weapon&apos;s damage a round</source>
        <translation>Dégâts d’une arme par tour</translation>
    </message>
    <message>
        <source>%1 (%2) → %3</source>
        <translation>%1 (%2) → %3</translation>
    </message>
    <message>
        <source>Shots to kill</source>
        <translation>Tirs pour tuer</translation>
    </message>
    <message>
        <source>Kill in a round</source>
        <translation>Tuer en un tour</translation>
    </message>
    <message>
        <source>Shots to disable</source>
        <translation>Tirs pour désactiver</translation>
    </message>
    <message>
        <source>Disable in a round</source>
        <translation>Désactiver en un tour</translation>
    </message>
    <message>
        <source>Shots to put out</source>
        <translation>Tirs pour neutraliser</translation>
    </message>
    <message>
        <source>Put out in a round</source>
        <translation>Neutraliser en un tour</translation>
    </message>
    <message>
        <source>The chance that one shot lands.</source>
        <translation>La probabilité qu’un tir touche.</translation>
    </message>
    <message>
        <source>Damage a hit</source>
        <translation>Dégâts/coup</translation>
    </message>
    <message>
        <source>The mean of a shot that lands, after armour.</source>
        <translation>La moyenne d’un tir qui touche, après armure.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Dégâts/tour</translation>
    </message>
    <message>
        <source>The mean over all of one weapon&apos;s shots, misses included.</source>
        <translation>La moyenne sur tous les tirs d’une arme, ratés compris.</translation>
    </message>
    <message>
        <source>The mean number of shots, misses included, to kill, stun or disable the target.</source>
        <translation>Le nombre moyen de tirs, ratés compris, pour tuer, assommer ou désactiver la cible.</translation>
    </message>
    <message>
        <source>The chance that one weapon does it in one round, with every shot on this target.</source>
        <translation>La probabilité qu’une arme y parvienne en un tour, avec tous ses tirs sur cette cible.</translation>
    </message>
    <message>
        <source>Damage roll</source>
        <translation>Jet de dégâts</translation>
    </message>
    <message>
        <source>the mean of %1 to %2</source>
        <translation>la moyenne de %1 à %2</translation>
    </message>
    <message>
        <source>Criticals</source>
        <translation>Critiques</translation>
    </message>
    <message>
        <source>%1 of hits do %2</source>
        <translation>%1 des coups infligent %2</translation>
    </message>
    <message>
        <source>Points to take</source>
        <translation>Points à retirer</translation>
    </message>
    <message>
        <source>%1 damage cannot put this target out</source>
        <translation>les dégâts de type %1 ne peuvent pas mettre cette cible hors de combat</translation>
    </message>
    <message>
        <source>shield %1</source>
        <translation>bouclier %1</translation>
    </message>
    <message>
        <source>%1, stunned at 1</source>
        <translation>%1, assommé à 1</translation>
    </message>
    <message>
        <source>%1: %2 with %3 against %4</source>
        <translation>%1&#xa0;: %2 avec %3 contre %4</translation>
    </message>
    <message>
        <source>too large to work out exactly</source>
        <translation>trop grand pour un calcul exact</translation>
    </message>
    <message>
        <source>Hits in a round</source>
        <translation>Coups au but en un tour</translation>
    </message>
    <message>
        <source>Damage of a hit</source>
        <translation>Dégâts d’un coup</translation>
    </message>
    <message numerus="yes">
        <source>× %1 to hit × %n shot(s)</source>
        <translation>
            <numerusform>× %1 de toucher × %n tir</numerusform>
            <numerusform>× %1 de toucher × %n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage in a round</source>
        <translation>Dégâts en un tour</translation>
    </message>
    <message>
        <source>the mean, misses included</source>
        <translation>la moyenne, ratés compris</translation>
    </message>
    <message>
        <source>Shots needed</source>
        <translation>Tirs nécessaires</translation>
    </message>
    <message numerus="yes">
        <source>the chance that %n shot(s) take that many</source>
        <translation>
            <numerusform>la probabilité que %n tir en retire autant</numerusform>
            <numerusform>la probabilité que %n tirs en retirent autant</numerusform>
        </translation>
    </message>
    <message>
        <source>enough</source>
        <translation>suffisant</translation>
    </message>
    <message>
        <source>The minimum damage, %1, is above the maximum, %2. Lower the one or raise the other.</source>
        <translation>Les dégâts minimaux, %1, dépassent les maximaux, %2. Baissez les uns ou augmentez les autres.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Ionic</source>
        <translation>Ionique</translation>
    </message>
    <message>
        <source>%1 is stunned</source>
        <translation>%1 perd connaissance</translation>
    </message>
    <message>
        <source>%1 is disabled</source>
        <translation>%1 est hors service</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 vole en éclats</translation>
    </message>
    <message>
        <source>%1 is killed</source>
        <translation>%1 meurt</translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation>&lt; %1</translation>
    </message>
    <message>
        <source>%1 misses %2</source>
        <translation>%1 rate %2</translation>
    </message>
    <message>
        <source>%1 hits %2 critically</source>
        <translation>%1 porte un coup critique à %2</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 touche %2</translation>
    </message>
    <message>
        <source>%1: %2 %3 left</source>
        <translation>%1&#xa0;: reste %2 (%3)</translation>
    </message>
    <message>
        <source>%1, to no effect</source>
        <translation>%1, sans effet</translation>
    </message>
    <message>
        <source>%1: the shield takes it</source>
        <translation>%1&#xa0;: le bouclier encaisse</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>mort</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>assommé</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Tirs ratés</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups au but</translation>
    </message>
    <message>
        <source>Shots with no target</source>
        <translation>Tirs sans cible</translation>
    </message>
    <message>
        <source>Units put out</source>
        <translation>Unités hors de combat</translation>
    </message>
    <message>
        <source>Leaders exposed</source>
        <translation>Chefs exposés</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Round %1, at range %2</source>
        <translation>Tour %1, distance %2</translation>
    </message>
    <message>
        <source>Round %1, at range %2, after %3</source>
        <translation>Tour %1, distance %2, après %3</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>%1 attaque %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n shot(s) hurt, %3 XP</source>
        <translation>
            <numerusform>%1&#xa0;: %2 sur %n tir avec dégâts, %3&#xa0;XP</numerusform>
            <numerusform>%1&#xa0;: %2 sur %n tirs avec dégâts, %3&#xa0;XP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no target left for %n shot(s)</source>
        <translation>
            <numerusform>%1 n’a plus de cible pour %n tir</numerusform>
            <numerusform>%1 n’a plus de cible pour %n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>The leader, %1, is exposed</source>
        <translation>Le chef, %1, est exposé</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
    <message>
        <source>%1 starts up again</source>
        <translation>%1 redémarre</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 récupère %2</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>raté</translation>
    </message>
    <message>
        <source>Critical hit</source>
        <translation>Coup critique</translation>
    </message>
    <message>
        <source>%1 × the maximum of %2</source>
        <translation>%1 × le maximum de %2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>Rounded at random</source>
        <translation>Arrondi au hasard</translation>
    </message>
    <message>
        <source>Taken from the shield</source>
        <translation>Retiré du bouclier</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Retiré (%1)</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>The slot %1 has room for %n item(s), so the rest are left out. Remove them.</source>
        <translation>
            <numerusform>L’emplacement «&#xa0;%1&#xa0;» ne peut recevoir que %n objet&#xa0;: les autres sont ignorés. Retirez-les.</numerusform>
            <numerusform>L’emplacement «&#xa0;%1&#xa0;» ne peut recevoir que %n objets&#xa0;: les autres sont ignorés. Retirez-les.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only two dual-wield weapons can share a slot, so %1 is left out. Move it to another slot.</source>
        <translation>Seules deux armes maniables par paire peuvent partager un emplacement&#xa0;: %1 ne compte donc pas. Placez cette arme ailleurs.</translation>
    </message>
    <message>
        <source>A droid&apos;s armour comes from its type, so %1 does nothing. Remove it.</source>
        <translation>L’armure d’un droïde dépend de son type&#xa0;: %1 ne sert donc à rien. Retirez cet objet.</translation>
    </message>
    <message>
        <source>%1 needs a slot to itself in the game. Move it to the other weapon slot.</source>
        <translation>Dans le jeu, %1 exige un emplacement à part. Placez cette arme dans l’autre emplacement.</translation>
    </message>
    <message>
        <source>It cannot start with %1 points where its maximum is %2. Lower the figure, or clear it.</source>
        <translation>L’unité ne peut pas commencer avec %1 points alors que son maximum est %2. Baissez la valeur, ou effacez-la.</translation>
    </message>
    <message>
        <source>It has no figure for its HP or hull, so a human&apos;s %1 stands in. Enter one.</source>
        <translation>Faute de valeur de PV ou de coque, l’unité reçoit les %1 d’un humain. Saisissez-en une.</translation>
    </message>
    <message>
        <source>Damage types</source>
        <translation>Types de dégâts</translation>
    </message>
    <message>
        <source>Damage type</source>
        <translation>Type de dégâts</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>Organique</translation>
    </message>
    <message>
        <source>Characters, NPCs and creatures.</source>
        <translation>Personnages, PNJ et créatures.</translation>
    </message>
    <message>
        <source>Mechanical</source>
        <translation>Mécanique</translation>
    </message>
    <message>
        <source>Droids and doors.</source>
        <translation>Droïdes et portes.</translation>
    </message>
    <message>
        <source>Facility</source>
        <translation>Installation</translation>
    </message>
    <message>
        <source>Vehicle, ship, station</source>
        <translation>Véhicule, vaisseau, station</translation>
    </message>
    <message>
        <source>After the shield</source>
        <translation>Après le bouclier</translation>
    </message>
    <message>
        <source>The published multipliers. Facilities, vehicles, ships and stations are not targets in ground combat.</source>
        <translation>Les multiplicateurs publiés. Installations, véhicules, vaisseaux et stations ne sont pas des cibles en combat au sol.</translation>
    </message>
    <message>
        <source>ionic</source>
        <translation>capacité ionique</translation>
    </message>
    <message>
        <source>HP or hull</source>
        <translation>PV ou coque</translation>
    </message>
    <message>
        <source>Chance to hit</source>
        <translation>Chances de toucher</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>The published thresholds, before range. The attack value is Dexterity plus half the weapon skill, rounded down.</source>
        <translation>Les seuils publiés, avant l’effet de la distance. La valeur d’attaque est la Dextérité plus la moitié de la compétence d’arme, arrondie à l’inférieur.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaque %1</translation>
    </message>
    <message>
        <source>At 1 HP a player is stunned, and cannot fire.</source>
        <translation>À 1&#xa0;PV, un joueur est assommé et ne peut pas tirer.</translation>
    </message>
    <message>
        <source>At 0 ionic a droid is disabled, and cannot fire.</source>
        <translation>À 0 de capacité ionique, un droïde est désactivé et ne peut pas tirer.</translation>
    </message>
    <message>
        <source>It has no weapon, so it only draws fire.</source>
        <translation>Sans arme, l’unité ne fait qu’attirer les tirs.</translation>
    </message>
    <message>
        <source>None of its weapons can hit at range %1. Change the range or the weapon.</source>
        <translation>Aucune de ses armes ne peut toucher à la distance %1. Changez de distance ou d’arme.</translation>
    </message>
    <message>
        <source>At range %1 the game fires %2 for %3 a round, where %4 would deal %5. Change the range, or empty that slot.</source>
        <translation>À la distance %1, le jeu tire avec %2 et inflige %3 par tour, alors que %4 infligerait %5. Changez de distance, ou videz cet emplacement.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 units in %2 rows. Remove some.</source>
        <translation>Une bataille compte au plus %1 unités sur %2 lignes. Supprimez-en.</translation>
    </message>
    <message>
        <source>It takes %1 slots, and the game allows %2. Bench some units, or move them to another party.</source>
        <translation>Le groupe occupe %1 places, et le jeu en autorise %2. Mettez des unités en réserve, ou déplacez-les dans un autre groupe.</translation>
    </message>
    <message>
        <source>Ion weapons alone never reach the leader of %1, since disabled droids still shield it. Bring another weapon, or change this reading.</source>
        <translation>Les armes ioniques seules n’atteignent jamais le chef du groupe %1, que les droïdes désactivés protègent encore. Apportez une autre arme, ou changez cette interprétation.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>Dexterity</source>
        <translation>Dextérité</translation>
    </message>
    <message>
        <source>Adds in full to the attack value.</source>
        <translation>S’ajoute en entier à la valeur d’attaque.</translation>
    </message>
    <message>
        <source>Each point cancels one point of the enemy&apos;s attack value.</source>
        <translation>Chaque point annule un point de la valeur d’attaque ennemie.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projectiles</translation>
    </message>
    <message>
        <source>Projectile Weapons. Every second point helps to hit; every point adds damage.</source>
        <translation>Armes à projectiles. Un point sur deux aide à toucher&#xa0;; chaque point ajoute des dégâts.</translation>
    </message>
    <message>
        <source>Non-projectile</source>
        <translation>Sans projectile</translation>
    </message>
    <message>
        <source>Non-Projectile Weapons: blades, staves, claws and fists.</source>
        <translation>Armes sans projectile&#xa0;: lames, bâtons, griffes et poings.</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourdes</translation>
    </message>
    <message>
        <source>Heavy Weapons.</source>
        <translation>Armes lourdes.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force physique</translation>
    </message>
    <message>
        <source>Counts only towards HP.</source>
        <translation>Ne compte que pour les PV.</translation>
    </message>
    <message>
        <source>Lightsaber</source>
        <translation>Sabre laser</translation>
    </message>
    <message>
        <source>Lightsaber Combat. Counts only for the Force-aware.</source>
        <translation>Combat au sabre laser. Ne compte que pour les éveillés à la Force.</translation>
    </message>
    <message>
        <source>Force-aware</source>
        <translation>Éveillé à la Force</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Any with a human&apos;s HP</source>
        <translation>Toute race aux PV humains</translation>
    </message>
    <message>
        <source>Base HP</source>
        <translation>PV de base</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>formule</translation>
    </message>
    <message>
        <source>The maximum. Leave it empty to have it worked out.</source>
        <translation>Le maximum. Laissez vide pour qu’il soit calculé.</translation>
    </message>
    <message>
        <source>Ionic capacity. At 0 the droid is disabled.</source>
        <translation>Capacité ionique. À 0, le droïde est désactivé.</translation>
    </message>
    <message>
        <source>Shield points of its own, before any from equipment.</source>
        <translation>Ses propres points de bouclier, hors équipement.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Armour of its own, before any from equipment.</source>
        <translation>Sa propre armure, hors équipement.</translation>
    </message>
    <message>
        <source>Party slots</source>
        <translation>Places occupées</translation>
    </message>
    <message>
        <source>full</source>
        <translation>maximum</translation>
    </message>
    <message>
        <source>What it has left when the battle starts.</source>
        <translation>Ce qui lui reste au début de la bataille.</translation>
    </message>
    <message>
        <source>Wounded start</source>
        <translation>Blessures au départ</translation>
    </message>
    <message>
        <source>Hull left</source>
        <translation>Coque restante</translation>
    </message>
    <message>
        <source>HP left</source>
        <translation>PV restants</translation>
    </message>
    <message>
        <source>Shield left</source>
        <translation>Bouclier restant</translation>
    </message>
    <message>
        <source>Ionic left</source>
        <translation>Ionique restant</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Naturel</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Primary, off hand</source>
        <translation>Principal, main faible</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Secondaire</translation>
    </message>
    <message>
        <source>Secondary, off hand</source>
        <translation>Secondaire, main faible</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Torse</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Min damage</source>
        <translation>Dégâts min.</translation>
    </message>
    <message>
        <source>Max damage</source>
        <translation>Dégâts max.</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Puissance de feu</translation>
    </message>
    <message>
        <source>Damage is multiplied by firepower ÷ (firepower + armour).</source>
        <translation>Les dégâts sont multipliés par puissance de feu ÷ (puissance de feu + armure).</translation>
    </message>
    <message>
        <source>Max hits</source>
        <translation>Coups max.</translation>
    </message>
    <message>
        <source>Shots in each round.</source>
        <translation>Tirs par tour.</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Maniement</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Compétence</translation>
    </message>
    <message>
        <source>Non-projectile weapons and lightsabers hit only at range 0.</source>
        <translation>Les armes sans projectile et les sabres laser ne touchent qu’à la distance 0.</translation>
    </message>
    <message>
        <source>Optimum range</source>
        <translation>Portée optimale</translation>
    </message>
    <message>
        <source>Drop-off</source>
        <translation>Déclin</translation>
    </message>
    <message>
        <source>This many squares from the optimum, about half the hits are lost.</source>
        <translation>À ce nombre de cases de l’optimum, environ la moitié des coups sont perdus.</translation>
    </message>
    <message>
        <source>Dual wield</source>
        <translation>Maniable par paire</translation>
    </message>
    <message>
        <source>Armour and shields</source>
        <translation>Armures et boucliers</translation>
    </message>
    <message>
        <source>Worn on</source>
        <translation>Porté sur</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Grid squares between the parties. 0 is the same square.</source>
        <translation>Cases entre les groupes. 0 désigne la même case.</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Tours max.</translation>
    </message>
    <message>
        <source>After this many the battle is undecided.</source>
        <translation>Au-delà, la bataille est indécise.</translation>
    </message>
    <message>
        <source>Later ranges</source>
        <translation>Distances suivantes</translation>
    </message>
    <message>
        <source>the same throughout</source>
        <translation>toujours la même</translation>
    </message>
    <message>
        <source>The range in round 2, round 3 and so on, such as 9, 5, 0. The last one holds from then on.</source>
        <translation>La distance au tour 2, au tour 3, etc., par exemple 9, 5, 0. La dernière vaut pour la suite.</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Défenseurs</translation>
    </message>
    <message>
        <source>Only return fire</source>
        <translation>Ripostent seulement</translation>
    </message>
    <message>
        <source>Also attack, on their own timer</source>
        <translation>Attaquent aussi, à leur rythme</translation>
    </message>
    <message>
        <source>If they also attack, two rounds are fought every 30 minutes.</source>
        <translation>S’ils attaquent aussi, deux tours sont livrés toutes les 30 minutes.</translation>
    </message>
    <message>
        <source>Recover between rounds</source>
        <translation>Récupérer entre les tours</translation>
    </message>
    <message>
        <source>Shields regain 5 % in each full hour; HP and ionic capacity 10 % in each full day.</source>
        <translation>Les boucliers regagnent 5&#xa0;% par heure entière&#xa0;; les PV et la capacité ionique, 10&#xa0;% par jour entier.</translation>
    </message>
    <message>
        <source>Range from the map</source>
        <translation>Distance d’après la carte</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Range as entered</source>
        <translation>Distance saisie</translation>
    </message>
    <message>
        <source>Straight line, rounded down</source>
        <translation>Ligne droite, arrondi inférieur</translation>
    </message>
    <message>
        <source>Straight line, to the nearest</source>
        <translation>Ligne droite, au plus proche</translation>
    </message>
    <message>
        <source>The larger of the two</source>
        <translation>Le plus grand des deux écarts</translation>
    </message>
    <message>
        <source>Squares across</source>
        <translation>Cases en largeur</translation>
    </message>
    <message>
        <source>Squares down</source>
        <translation>Cases en hauteur</translation>
    </message>
    <message>
        <source>Where the rules are silent</source>
        <translation>Là où les règles se taisent</translation>
    </message>
    <message>
        <source>Fallen units</source>
        <translation>Unités tombées</translation>
    </message>
    <message>
        <source>Still fire that round</source>
        <translation>Tirent encore ce tour-là</translation>
    </message>
    <message>
        <source>Do not fire back</source>
        <translation>Ne ripostent pas</translation>
    </message>
    <message>
        <source>The rules call fire simultaneous. No other open point moves the odds as much.</source>
        <translation>Selon les règles, les tirs sont simultanés. Aucun autre point incertain ne pèse autant sur les chances.</translation>
    </message>
    <message>
        <source>Spread Fire</source>
        <translation>Tir dispersé</translation>
    </message>
    <message>
        <source>Tries every enemy first</source>
        <translation>Vise d’abord chaque ennemi</translation>
    </message>
    <message>
        <source>May repeat a target</source>
        <translation>Peut reprendre une cible</translation>
    </message>
    <message>
        <source>NPC leader</source>
        <translation>Chef PNJ</translation>
    </message>
    <message>
        <source>Exposed when the rest are dead</source>
        <translation>Exposé si les autres sont morts</translation>
    </message>
    <message>
        <source>Exposed when dead or disabled</source>
        <translation>Exposé si morts ou désactivés</translation>
    </message>
    <message>
        <source>Exposed from the start</source>
        <translation>Exposé dès le début</translation>
    </message>
    <message>
        <source>A leader who is not a player cannot be hit until the rest of the party is defeated.</source>
        <translation>Un chef non joueur ne peut pas être touché tant que le reste du groupe n’est pas vaincu.</translation>
    </message>
    <message>
        <source>At optimum</source>
        <translation>À l’optimum</translation>
    </message>
    <message>
        <source>The range formula applies</source>
        <translation>La formule s’applique</translation>
    </message>
    <message>
        <source>No range penalty</source>
        <translation>Pas de malus de distance</translation>
    </message>
    <message>
        <source>The formula costs a weapon with drop-off 1 about a ninth of its hits even at its optimum range.</source>
        <translation>Même à sa portée optimale, la formule coûte à une arme de déclin 1 environ un neuvième de ses coups au but.</translation>
    </message>
    <message>
        <source>Star Wars Combine</source>
        <translation>Star Wars Combine</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Add Party</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Squads</source>
        <translation>Escouades</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Select a party, and double-click a unit in the catalogue to add it. Then double-click a weapon or armour to equip it.

The odds appear as soon as both sides have someone.</source>
        <translation>Sélectionnez un groupe, et double-cliquez sur une unité du catalogue pour l’ajouter. Double-cliquez ensuite sur une arme ou une armure pour l’en équiper.

Les chances s’affichent dès qu’il y a quelqu’un dans chaque camp.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>NPC</source>
        <translation>PNJ</translation>
    </message>
    <message>
        <source>NPCs</source>
        <translation>PNJ</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>Créature</translation>
    </message>
    <message>
        <source>Creatures</source>
        <translation>Créatures</translation>
    </message>
    <message>
        <source>Droid</source>
        <translation>Droïde</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>Droïdes</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>HP multiplier</source>
        <translation>Multiplicateur de PV</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Focus Fire</source>
        <translation>Tir concentré</translation>
    </message>
    <message>
        <source>Spread Fire sends each shot at another enemy. Focus Fire sends all of a unit&apos;s shots at one.</source>
        <translation>Le tir dispersé (Spread Fire) envoie chaque tir sur un autre ennemi. Le tir concentré (Focus Fire) envoie tous les tirs d’une unité sur un seul.</translation>
    </message>
    <message>
        <source>Projectile Weapons</source>
        <translation>Armes à projectiles</translation>
    </message>
    <message>
        <source>Non-Projectile Weapons</source>
        <translation>Armes sans projectile</translation>
    </message>
    <message>
        <source>Heavy Weapons</source>
        <translation>Armes lourdes</translation>
    </message>
    <message>
        <source>table: Non-Projectile %1, Lightsaber %2</source>
        <translation>table&#xa0;: Sans projectile %1, Sabre laser %2</translation>
    </message>
    <message>
        <source>not Force-aware: half of Non-Projectile %1</source>
        <translation>non éveillé à la Force&#xa0;: moitié de Sans projectile %1</translation>
    </message>
    <message>
        <source>× 0: melee hits only at range 0</source>
        <translation>× 0&#xa0;: la mêlée ne touche qu’à la distance 0</translation>
    </message>
    <message>
        <source>× %1: %2 from optimum %3, drop-off %4</source>
        <translation>× %1&#xa0;: à %2 de l’optimum %3, déclin %4</translation>
    </message>
    <message>
        <source>× 0: the target has no ionic capacity</source>
        <translation>× 0&#xa0;: la cible n’a pas de capacité ionique</translation>
    </message>
    <message>
        <source>× %1 on a soft target</source>
        <translation>× %1 sur une cible organique</translation>
    </message>
    <message>
        <source>× %1 on a mechanical target</source>
        <translation>× %1 sur une cible mécanique</translation>
    </message>
    <message>
        <source>hull</source>
        <translation>coque</translation>
    </message>
    <message>
        <source>%1, no. %2</source>
        <translation>%1, n°&#xa0;%2</translation>
    </message>
    <message>
        <source>%1, off hand</source>
        <translation>%1, main faible</translation>
    </message>
    <message>
        <source>Weapon skill</source>
        <translation>Compétence d’arme</translation>
    </message>
    <message>
        <source>Attack value</source>
        <translation>Valeur d’attaque</translation>
    </message>
    <message>
        <source>Dexterity %1 + %2 ÷ 2, rounded down</source>
        <translation>Dextérité %1 + %2 ÷ 2, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>table: attack %1 against Dodge %2</source>
        <translation>table&#xa0;: attaque %1 contre Esquive %2</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Distance %1</translation>
    </message>
    <message>
        <source>Off hand</source>
        <translation>Main faible</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Skill bonus</source>
        <translation>Bonus de compétence</translation>
    </message>
    <message>
        <source>× %1, to at most %2</source>
        <translation>× %1, plafonné à %2</translation>
    </message>
    <message>
        <source>× firepower %1 ÷ (%1 + armour %2)</source>
        <translation>× puissance de feu %1 ÷ (%1 + armure %2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>slightly wounded</source>
        <translation>blessures légères</translation>
    </message>
    <message>
        <source>wounded</source>
        <translation>blessures</translation>
    </message>
    <message>
        <source>badly wounded</source>
        <translation>blessures graves</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 of %2 %3, %4</source>
        <translation>%1/%2 %3, %4</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>chef</translation>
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
        <translation>mêlée</translation>
    </message>
    <message>
        <source>range %1, drop-off %2</source>
        <translation>portée %1, déclin %2</translation>
    </message>
    <message>
        <source>dual wield</source>
        <translation>par paire</translation>
    </message>
    <message>
        <source>%1 / %2 slots · %3</source>
        <translation>%1 / %2 places · %3</translation>
    </message>
    <message>
        <source>no restraining bolts, so no capture</source>
        <translation>pas de capture sans boulon d’entrave</translation>
    </message>
    <message>
        <source>Each capture uses up a restraining bolt. They are fitted after the last round, by a party that still has a person able to fight.</source>
        <translation>Chaque capture consomme un boulon d’entrave. Ils sont posés après le dernier tour, par un groupe qui a encore une personne en état de combattre.</translation>
    </message>
    <message>
        <source>creatures strike at range 0</source>
        <translation>les créatures frappent à la distance 0</translation>
    </message>
    <message>
        <source>The game&apos;s data gives no skill for a creature&apos;s attack, so it is taken for a melee weapon. Set its skill to Projectile, and it follows its optimum range.</source>
        <translation>Les données du jeu ne donnent pas de compétence pour l’attaque d’une créature&#xa0;: elle est donc traitée en arme de mêlée. Avec la compétence Projectiles, elle suit sa portée optimale.</translation>
    </message>
    <message>
        <source>A leader who is not a player counts among the 12 slots, although the Ground Combat rules exempt every leader.</source>
        <translation>Un chef qui n’est pas un joueur compte dans les 12 places, bien que les règles de combat au sol exemptent tous les chefs.</translation>
    </message>
    <message>
        <source>A leader takes none of the 12 slots, as the Ground Combat rules say. Other pages count an NPC leader among them.</source>
        <translation>Un chef n’occupe aucune des 12 places, comme le disent les règles de combat au sol. D’autres pages y comptent un chef PNJ.</translation>
    </message>
    <message>
        <source>A droid is left disabled</source>
        <translation>Il reste un droïde désactivé</translation>
    </message>
    <message>
        <source>Droids left disabled</source>
        <translation>Droïdes restés désactivés</translation>
    </message>
    <message>
        <source>Enemy droids captured</source>
        <translation>Droïdes ennemis capturés</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Générique</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>De jet</translation>
    </message>
    <message>
        <source>Explosive</source>
        <translation>Explosif</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Montée</translation>
    </message>
    <message>
        <source>Planetary</source>
        <translation>Planétaire</translation>
    </message>
    <message>
        <source>Nobody can carry a mounted or planetary weapon, or a creature&apos;s attack.</source>
        <translation>Personne ne peut porter une arme montée ou planétaire, ni l’attaque d’une créature.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Tiny</source>
        <translation>Minuscule</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Petite</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Huge</source>
        <translation>Énorme</translation>
    </message>
    <message>
        <source>Colossal</source>
        <translation>Colossale</translation>
    </message>
    <message>
        <source>Military</source>
        <translation>Militaire</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sécurité</translation>
    </message>
    <message>
        <source>Astromech</source>
        <translation>Astromécano</translation>
    </message>
    <message>
        <source>Labour</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Medical</source>
        <translation>Médical</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Civil</source>
        <translation>Civil</translation>
    </message>
    <message>
        <source>Max hits cannot be “0”, except for a creature&apos;s attack. Use 1 or more.</source>
        <translation>Coups max. ne peut pas valoir «&#xa0;0&#xa0;», sauf pour l’attaque d’une créature. Indiquez 1 ou plus.</translation>
    </message>
    <message>
        <source>Nobody can carry %1 in the game. Choose another weapon.</source>
        <translation>Dans le jeu, personne ne peut porter %1. Choisissez une autre arme.</translation>
    </message>
    <message>
        <source>It is unarmed, and this plan&apos;s Unarmed Strike deals nothing. Arm it, or update the plan from the catalogue.</source>
        <translation>L’unité est sans arme, et l’attaque à mains nues (Unarmed Strike) de ce plan n’inflige rien. Armez-la, ou mettez le plan à jour depuis le catalogue.</translation>
    </message>
    <message>
        <source>It is unarmed, and cannot strike at range %1. Arm it, or close to range 0.</source>
        <translation>L’unité est sans arme et ne peut pas frapper à la distance %1. Armez-la, ou passez à la distance 0.</translation>
    </message>
    <message>
        <source>Credits to replace one. The built-in catalogue has the game&apos;s base values, and players often pay far more.</source>
        <translation>Crédits pour en remplacer un. Le catalogue intégré donne les valeurs de base du jeu, et les joueurs paient souvent bien plus.</translation>
    </message>
    <message>
        <source>Built in only</source>
        <translation>Intégrée seulement</translation>
    </message>
    <message>
        <source>It is no item, so nobody can carry it, whatever its class.</source>
        <translation>Ce n’est pas un objet&#xa0;: personne ne peut la porter, quelle que soit sa classe.</translation>
    </message>
    <message>
        <source>Restraining bolts</source>
        <translation>Boulons d’entrave</translation>
    </message>
    <message>
        <source>How many its people have equipped. Capturing a disabled droid uses up one.</source>
        <translation>Le nombre dont ses membres sont équipés. Capturer un droïde désactivé en consomme un.</translation>
    </message>
    <message>
        <source>Leader&apos;s slot</source>
        <translation>Place du chef</translation>
    </message>
    <message>
        <source>No leader takes one</source>
        <translation>Aucun chef n’en occupe</translation>
    </message>
    <message>
        <source>Only a player takes none</source>
        <translation>Seul un joueur en est exempté</translation>
    </message>
    <message>
        <source>The Ground Combat rules allow a leader and 12 slots. Other pages count an NPC leader among the 12.</source>
        <translation>Les règles de combat au sol autorisent un chef et 12 places. D’autres pages comptent un chef PNJ parmi les 12.</translation>
    </message>
    <message numerus="yes">
        <source>%n bolt(s)</source>
        <translation>
            <numerusform>%n boulon</numerusform>
            <numerusform>%n boulons</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch in rounds</source>
        <translation>Changer aux tours</translation>
    </message>
    <message>
        <source>The party takes up the other tactic from this round on. With 3, 6 it does so in round 3, and goes back in round 6.</source>
        <translation>Le groupe adopte l’autre tactique dès ce tour. Avec 3, 6, il change au tour 3 et revient au tour 6.</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>Toute classe</translation>
    </message>
    <message>
        <source>Any damage</source>
        <translation>Tous dégâts</translation>
    </message>
    <message>
        <source>For 1,000 credits</source>
        <translation>Pour 1 000 crédits</translation>
    </message>
    <message>
        <source>Its own and all that it wears.</source>
        <translation>La sienne et tout ce qu’elle porte.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Person or creature</source>
        <translation>Personne ou créature</translation>
    </message>
    <message>
        <source>Droid without ionic</source>
        <translation>Droïde sans ionique</translation>
    </message>
    <message>
        <source>Armoury</source>
        <translation>Arsenal</translation>
    </message>
    <message>
        <source>Equip My Squad</source>
        <translation>Équiper mon escouade</translation>
    </message>
    <message>
        <source>%1, from round %2 %3</source>
        <translation>%1, dès le tour %2 %3</translation>
    </message>
    <message>
        <source>%1 (%2 overkill)</source>
        <translation>%1 (%2 en excès)</translation>
    </message>
    <message>
        <source>Exact, for one unit&apos;s weapon at range %1.</source>
        <translation>Exact, pour l’arme d’une unité à la distance %1.</translation>
    </message>
    <message>
        <source>Weapons in grey do not fire at this range.</source>
        <translation>Les armes en gris ne tirent pas à cette distance.</translation>
    </message>
    <message>
        <source>Rest afterwards</source>
        <translation>Repos ensuite</translation>
    </message>
    <message>
        <source>The time to recover before the next fight of a patrol, such as 6h or 2d.</source>
        <translation>Le temps de récupération avant le combat suivant d’une patrouille, par exemple 6h ou 2d.</translation>
    </message>
</context>
<context>
    <name>combine short</name>
    <message>
        <source>Dex</source>
        <translation>Dex</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Esq</translation>
    </message>
    <message>
        <source>Proj</source>
        <translation>Proj</translation>
    </message>
    <message>
        <source>N-proj</source>
        <translation>N-proj</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourd</translation>
    </message>
    <message>
        <source>Str</source>
        <translation>For</translation>
    </message>
    <message>
        <source>Saber</source>
        <translation>Sabre</translation>
    </message>
    <message>
        <source>Opt</source>
        <translation>Opt</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Chute</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Coups au but</translation>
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
        <translation>PF</translation>
    </message>
    <message>
        <source>Dual</source>
        <translation>Paire</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Change Equipment</source>
        <translation>Modifier l’équipement</translation>
    </message>
    <message>
        <source>%1 cannot take %2.</source>
        <translation>%1 ne peut pas recevoir %2.</translation>
    </message>
    <message>
        <source>This game&apos;s catalogue has no “%1”.</source>
        <translation>Le catalogue de ce jeu ne contient pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Select the unit that is to have %1.</source>
        <translation>Sélectionnez l’unité qui doit recevoir %1.</translation>
    </message>
    <message>
        <source>Change Count</source>
        <translation>Modifier le nombre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Mettre en réserve</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>Rappeler</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>These forces belong to another game. Paste them into a plan of that game.</source>
        <translation>Ces forces appartiennent à un autre jeu. Collez-les dans un plan de ce jeu-là.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>This plan has other figures for %1, and keeps its own.</source>
        <translation>Ce plan a d’autres valeurs pour %1 et garde les siennes.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>“%1” is in the library.</source>
        <translation>«&#xa0;%1&#xa0;» est dans la bibliothèque.</translation>
    </message>
    <message>
        <source>“%1” is in the library. The one that had that name is now “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est dans la bibliothèque. L’élément qui portait ce nom s’appelle désormais «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Not in your catalogue</source>
        <translation>Pas dans votre catalogue</translation>
    </message>
    <message>
        <source>Update from the Catalogue</source>
        <translation>Mettre à jour depuis le catalogue</translation>
    </message>
    <message>
        <source>Update the Catalogue</source>
        <translation>Mettre à jour le catalogue</translation>
    </message>
    <message>
        <source>The same figures, which the plan has as estimates</source>
        <translation>Les mêmes valeurs, que le plan tient pour des estimations</translation>
    </message>
    <message>
        <source>These were changed or used later, elsewhere, so your catalogue keeps them as they are: %1.</source>
        <translation>Ces entrées ont été modifiées ou utilisées ailleurs depuis&#xa0;; votre catalogue les garde donc telles quelles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>A row of more than %1 cannot be split. Duplicate it, and share out the count.</source>
        <translation>Une ligne de plus de %1 ne peut pas être scindée. Dupliquez-la et répartissez le nombre.</translation>
    </message>
    <message>
        <source>Select the units that are to have %1.</source>
        <translation>Sélectionnez les unités qui doivent recevoir %1.</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>Donner %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) got %1.</source>
        <translation>
            <numerusform>%n unité a reçu %1.</numerusform>
            <numerusform>%n unités ont reçu %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This plan now draws on %1.</source>
        <translation>Ce plan puise désormais dans %1.</translation>
    </message>
    <message>
        <source>Choose an Opponent</source>
        <translation>Choisir un adversaire</translation>
    </message>
    <message>
        <source>Add an Opponent</source>
        <translation>Ajouter un adversaire</translation>
    </message>
    <message>
        <source>Remove Opponents</source>
        <translation>Retirer des adversaires</translation>
    </message>
    <message>
        <source>Move an Opponent</source>
        <translation>Déplacer un adversaire</translation>
    </message>
    <message>
        <source>New plans start from it.</source>
        <translation>Les nouveaux plans en partent.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>This plan now has the profile %1, and new plans start from it.</source>
        <translation>Ce plan a maintenant le profil %1, et les nouveaux plans en partent.</translation>
    </message>
    <message>
        <source>Enter the Result</source>
        <translation>Saisir le résultat</translation>
    </message>
    <message>
        <source>Take Out %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Mount %1</source>
        <translation>Monter %1</translation>
    </message>
</context>
<context>
    <name>empire</name>
    <message>
        <source>The file lacks these settings, which stay as they are: %1. Check that it is whole.</source>
        <translation>Ces paramètres manquent dans le fichier et restent inchangés&#xa0;: %1. Vérifiez qu’il est complet.</translation>
    </message>
    <message>
        <source>The list here has no option %1.</source>
        <translation>Cette liste n’a pas d’option %1.</translation>
    </message>
    <message>
        <source>Every class in it is &lt;NONE&gt;. Check that it is the board&apos;s own file.</source>
        <translation>Toutes ses classes valent &lt;NONE&gt;. Vérifiez que c’est bien le fichier du BBS.</translation>
    </message>
    <message>
        <source>It has neither ship classes nor settings. Give %1.</source>
        <translation>Il ne contient ni classes de vaisseaux ni paramètres. Fournissez %1.</translation>
    </message>
    <message>
        <source>It is for %1, and an earlier file for %2. Import one edition at a time.</source>
        <translation>Il est fait pour %1, et un fichier précédent pour %2. Importez une édition à la fois.</translation>
    </message>
    <message>
        <source>a board&apos;s ship and settings files, such as MBMGESHP.MSG and MBMGEMSG.MSG</source>
        <translation>les fichiers de vaisseaux et de paramètres d’un BBS, comme MBMGESHP.MSG et MBMGEMSG.MSG</translation>
    </message>
    <message>
        <source>%1 has no closing brace.</source>
        <translation>%1 n’a pas d’accolade fermante.</translation>
    </message>
    <message>
        <source>YES or NO</source>
        <translation>YES ou NO</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>%1 must end in %2, not in %3.</source>
        <translation>%1 doit se terminer par %2, et non par %3.</translation>
    </message>
    <message>
        <source>%1 has no opening brace.</source>
        <translation>%1 n’a pas d’accolade ouvrante.</translation>
    </message>
    <message>
        <source>line %1: %2 Mend that line, or take a fresh copy from the board. Nothing was imported.</source>
        <translation>ligne %1&#xa0;: %2 Corrigez cette ligne, ou reprenez une copie sur le BBS. Rien n’a été importé.</translation>
    </message>
    <message>
        <source>The class that begins here has no option %1.</source>
        <translation>La classe qui commence ici n’a pas d’option %1.</translation>
    </message>
    <message>
        <source>%1 must end in USER, CYBORG, DROID or &lt;NONE&gt;, not in %2.</source>
        <translation>%1 doit se terminer par USER, CYBORG, DROID ou &lt;NONE&gt;, et non par %2.</translation>
    </message>
    <message>
        <source>%1 is empty, and a class in use needs a name.</source>
        <translation>%1 est vide, or une classe utilisée doit avoir un nom.</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Hull damage taken</source>
        <translation>Dégâts de coque subis</translation>
    </message>
    <message>
        <source>Time to the first kill</source>
        <translation>Délai de la première destruction</translation>
    </message>
    <message>
        <source>Kills credited</source>
        <translation>Victoires créditées</translation>
    </message>
    <message>
        <source>Net points</source>
        <translation>Points nets</translation>
    </message>
    <message>
        <source>Net cash</source>
        <translation>Argent net</translation>
    </message>
    <message>
        <source>Salvage, at base prices</source>
        <translation>Récupération, aux prix de base</translation>
    </message>
    <message>
        <source>Gold salvaged</source>
        <translation>Or récupéré</translation>
    </message>
    <message>
        <source>Secret documents</source>
        <translation>Documents secrets</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1&#xa0;: pertes</translation>
    </message>
    <message>
        <source>%1 spent</source>
        <translation>%1&#xa0;: consommation</translation>
    </message>
    <message>
        <source>Kills credited to %1</source>
        <translation>Victoires créditées à %1</translation>
    </message>
    <message>
        <source>Ships destroyed with no kill credited</source>
        <translation>Vaisseaux détruits sans victoire créditée</translation>
    </message>
    <message>
        <source>As the plan suggests</source>
        <translation>Selon le plan</translation>
    </message>
    <message>
        <source>Close and fire</source>
        <translation>Approcher et tirer</translation>
    </message>
    <message>
        <source>Stand off</source>
        <translation>Garder ses distances</translation>
    </message>
    <message>
        <source>Ambush from cloak</source>
        <translation>Embuscade occultée</translation>
    </message>
    <message>
        <source>Flee behind mines</source>
        <translation>Fuir en minant</translation>
    </message>
    <message>
        <source>Assault a planet</source>
        <translation>Assaillir une planète</translation>
    </message>
    <message>
        <source>Hold course and fire</source>
        <translation>Tenir le cap et tirer</translation>
    </message>
    <message>
        <source>Timed commands only</source>
        <translation>Commandes minutées seules</translation>
    </message>
    <message>
        <source>Arena: hunt</source>
        <translation>Arène&#xa0;: chasser</translation>
    </message>
    <message>
        <source>Arena: hoard</source>
        <translation>Arène&#xa0;: amasser</translation>
    </message>
    <message>
        <source>Arena: hold the sector</source>
        <translation>Arène&#xa0;: tenir le secteur</translation>
    </message>
    <message>
        <source>Arena: raze the bases</source>
        <translation>Arène&#xa0;: raser les bases</translation>
    </message>
    <message>
        <source>Arena: play for points</source>
        <translation>Arène&#xa0;: jouer les points</translation>
    </message>
    <message>
        <source>With timed commands: only those.</source>
        <translation>Avec des commandes minutées&#xa0;: elles seules.</translation>
    </message>
    <message>
        <source>In the arena: the doctrine of its mode.</source>
        <translation>Dans l’arène&#xa0;: la doctrine du mode.</translation>
    </message>
    <message>
        <source>With troops or fighters aboard and a planet on the map: assault.</source>
        <translation>Avec des troupes ou des chasseurs à bord et une planète sur la carte&#xa0;: l’assaut.</translation>
    </message>
    <message>
        <source>Otherwise: close and fire. The Orders tab has the lists.</source>
        <translation>Sinon&#xa0;: approcher et tirer. Les listes sont dans l’onglet Ordres.</translation>
    </message>
    <message>
        <source>Give each timed command at its second, and nothing else. Nobody raises the shields for you.</source>
        <translation>Donner chaque commande minutée à sa seconde, et rien d’autre. Personne ne lève les boucliers pour vous.</translation>
    </message>
    <message>
        <source>The target is the enemy in contact that has the most gold.</source>
        <translation>La cible est le contact ennemi qui a le plus d’or.</translation>
    </message>
    <message>
        <source>The target is the nearest Cyber-Base.</source>
        <translation>La cible est la Cyber-Base la plus proche.</translation>
    </message>
    <message>
        <source>The target is the enemy in contact that is worth the most points.</source>
        <translation>La cible est le contact ennemi qui vaut le plus de points.</translation>
    </message>
    <message>
        <source>The target is the nearest enemy in contact.</source>
        <translation>La cible est le contact ennemi le plus proche.</translation>
    </message>
    <message>
        <source>If the shields are down and can be raised, raise them.</source>
        <translation>Si les boucliers sont baissés et peuvent être levés, les lever.</translation>
    </message>
    <message>
        <source>With no contact, fire the widest spread at where an enemy was lately.</source>
        <translation>Sans contact, tirer à dispersion maximale là où un ennemi se trouvait récemment.</translation>
    </message>
    <message>
        <source>If a torpedo would lock, launch it.</source>
        <translation>Si une torpille peut se verrouiller, la lancer.</translation>
    </message>
    <message>
        <source>If a missile would lock and arrive, and flux can be spared, launch it.</source>
        <translation>Si un missile peut se verrouiller et arriver, et que le flux le permet, le lancer.</translation>
    </message>
    <message>
        <source>If a decoy could still lure what is inbound, and too few are out, launch one.</source>
        <translation>Si un leurre peut encore détourner ce qui arrive et qu’il y en a trop peu dehors, en lancer un.</translation>
    </message>
    <message>
        <source>If an enemy&apos;s mine is within 30,000 and the ship is clear of every blast, use a zipper.</source>
        <translation>Si une mine ennemie est à moins de 30&#xa0;000 et que le vaisseau est à l’abri de tout souffle, utiliser un zipper.</translation>
    </message>
    <message>
        <source>Near an enemy&apos;s mine, keep out of hyperspace, where there are no shields.</source>
        <translation>Près d’une mine ennemie, éviter l’hyperespace, où il n’y a pas de boucliers.</translation>
    </message>
    <message>
        <source>Close on the target, at warp down to 15,000, and stop at the fighting distance. Chase it if it runs.</source>
        <translation>Approcher de la cible, en distorsion jusqu’à 15&#xa0;000, et s’arrêter à la distance de combat. La poursuivre si elle fuit.</translation>
    </message>
    <message>
        <source>Keep the fighting distance from the target, backing off at full impulse.</source>
        <translation>Rester à la distance de combat de la cible, en reculant à pleine impulsion.</translation>
    </message>
    <message>
        <source>With no target, head for the nearest mark of the long scan, or stop.</source>
        <translation>Sans cible, se diriger vers l’écho le plus proche du scan longue portée, ou s’arrêter.</translation>
    </message>
    <message>
        <source>In orbit with 10 damage or more and no enemy within 30,000, order maintenance.</source>
        <translation>En orbite, avec au moins 10 de dégâts et aucun ennemi à moins de 30&#xa0;000, demander la maintenance.</translation>
    </message>
    <message>
        <source>If the cloak would fail at the next tick, load a flux pod.</source>
        <translation>Si l’occultation doit lâcher au prochain tick, charger une capsule de flux.</translation>
    </message>
    <message>
        <source>If the target is within the fighting distance, or beyond 30,000, drop the cloak.</source>
        <translation>Si la cible est à la distance de combat, ou au-delà de 30&#xa0;000, couper l’occultation.</translation>
    </message>
    <message>
        <source>If the target is within 20,000 but well beyond the fighting distance, cloak.</source>
        <translation>Si la cible est à moins de 20&#xa0;000 mais bien au-delà de la distance de combat, s’occulter.</translation>
    </message>
    <message>
        <source>If the combat timer has run out and a scan shows no enemy within 30,000, leave the game.</source>
        <translation>Si le chrono de combat est écoulé et qu’un scan ne montre aucun ennemi à moins de 30&#xa0;000, quitter le jeu.</translation>
    </message>
    <message>
        <source>Up to speed with an enemy within 20,000 astern, lay a mine, timed for its arrival and the ship&apos;s getting clear.</source>
        <translation>À pleine vitesse avec un ennemi à moins de 20&#xa0;000 derrière, poser une mine, réglée pour exploser à son arrivée, une fois le vaisseau à l’abri.</translation>
    </message>
    <message>
        <source>If an enemy is within 20,000 and the ship is up to speed and not jammed, launch a jammer.</source>
        <translation>Si un ennemi est à moins de 20&#xa0;000 et que le vaisseau est à pleine vitesse et non brouillé, lancer un brouilleur.</translation>
    </message>
    <message>
        <source>In orbit, send all fighters while they can do harm, and then all troops.</source>
        <translation>En orbite, envoyer tous les chasseurs tant qu’ils peuvent nuire, puis toutes les troupes.</translation>
    </message>
    <message>
        <source>Within 250 of a planet that they can harm, enter orbit.</source>
        <translation>À moins de 250 d’une planète à laquelle ils peuvent nuire, se mettre en orbite.</translation>
    </message>
    <message>
        <source>Head for the nearest planet that they can harm.</source>
        <translation>Se diriger vers la plus proche planète à laquelle ils peuvent nuire.</translation>
    </message>
    <message>
        <source>Under an ion cannon with nothing left to land, pull away at full impulse.</source>
        <translation>Sous le feu d’un canon à ions, sans plus rien à débarquer, s’éloigner à pleine impulsion.</translation>
    </message>
    <message>
        <source>With no enemy within 30,000, visit a planet within 50,000 for its supplies, or from 50 damage for maintenance.</source>
        <translation>Sans ennemi à moins de 30&#xa0;000, rallier une planète à moins de 50&#xa0;000 pour son ravitaillement ou, dès 50 de dégâts, pour la maintenance.</translation>
    </message>
    <message>
        <source>If ahead on gold in the last 180 s, keep 30,000 away from every enemy.</source>
        <translation>Si l’on mène en or dans les 180 dernières secondes, rester à 30&#xa0;000 de tout ennemi.</translation>
    </message>
    <message>
        <source>Go to the middle of the target sector and stay, unless the ship and its target are both in that sector.</source>
        <translation>Gagner le centre du secteur cible et y rester, sauf si le vaisseau et sa cible sont tous deux dans ce secteur.</translation>
    </message>
    <message>
        <source>Above 75 damage, keep 30,000 away from every enemy, and seek maintenance if a planet is near.</source>
        <translation>Au-delà de 75 de dégâts, rester à 30&#xa0;000 de tout ennemi, et chercher la maintenance si une planète est proche.</translation>
    </message>
    <message>
        <source>captains follow their doctrines</source>
        <translation>les capitaines suivent leur doctrine</translation>
    </message>
    <message>
        <source>The odds depend on the doctrines, which are Muster&apos;s own and not the game&apos;s. A player who flies otherwise will do better or worse.</source>
        <translation>Les chances dépendent des doctrines, qui sont celles de Muster et non du jeu. Un joueur qui pilote autrement fera mieux ou moins bien.</translation>
    </message>
    <message>
        <source>their reaction times</source>
        <translation>leur temps de réaction</translation>
    </message>
    <message>
        <source>Points and cash depend on each player&apos;s standing: unranked, with a score of 100,000 and the board&apos;s starting cash, unless you enter it. The players of one side are teammates.</source>
        <translation>Les points et l’argent dépendent de la situation de chaque joueur&#xa0;: par défaut, non classé, avec un score de 100&#xa0;000 et l’argent de départ du BBS. Les joueurs d’un même camp sont coéquipiers.</translation>
    </message>
    <message>
        <source>how often a cloak leaks</source>
        <translation>la fréquence des fuites d’occultation</translation>
    </message>
    <message>
        <source>How often a moving cloaked ship gives its bearing away is not known. It is set to %1 of its moves, within 10,000.</source>
        <translation>On ignore à quelle fréquence un vaisseau occulté en mouvement trahit son gisement. Elle est fixée à %1 de ses déplacements, à moins de 10&#xa0;000.</translation>
    </message>
    <message>
        <source>The marks of the game&apos;s own ships are drawn for each battle, as ge-next does. Charts and the damage table show a middling one, marked ≈.</source>
        <translation>Les niveaux des vaisseaux du jeu sont tirés au sort à chaque bataille, comme dans ge-next. Les graphiques et le tableau des dégâts en montrent un moyen, marqué ≈.</translation>
    </message>
    <message>
        <source>how droids fight</source>
        <translation>le comportement des droïdes</translation>
    </message>
    <message>
        <source>a side wins by its best player</source>
        <translation>un camp gagne par son meilleur joueur</translation>
    </message>
    <message>
        <source>A match is won by one player, and counts for that player&apos;s side. Players of one side leave each other alone, and all may attack Cybertrons, which do not return. The first ship to orbit a planet takes all its supplies.</source>
        <translation>Un match est gagné par un joueur, et compte pour son camp. Les joueurs d’un même camp ne s’attaquent pas, et tous peuvent attaquer les Cybertrons, qui ne réapparaissent pas. Le premier vaisseau en orbite autour d’une planète prend tout son ravitaillement.</translation>
    </message>
    <message>
        <source>When ticks and moves fall depends on the host, so that is drawn for each battle. Within a second come commands, moves, the tick, and then the game&apos;s own ships.</source>
        <translation>Le moment des ticks et des déplacements dépend de l’hôte&#xa0;: il est donc tiré au sort à chaque bataille. Dans une même seconde viennent les commandes, les déplacements, le tick, puis les vaisseaux du jeu.</translation>
    </message>
    <message>
        <source>The clocks are fixed: ticks fall every 6 s from the start, and ships act in the plan&apos;s order. On a real board that varies.</source>
        <translation>Les horloges sont fixes&#xa0;: un tick tombe toutes les 6&#xa0;s depuis le début, et les vaisseaux agissent dans l’ordre du plan. Sur un vrai BBS, cela varie.</translation>
    </message>
    <message>
        <source>A battle that is undecided at the time limit is a draw, as is one that a ship leaves alive. A planet that is not taken by then has held.</source>
        <translation>Une bataille indécise à la limite de temps est nulle, tout comme celle qu’un vaisseau quitte vivant. Une planète qui n’est pas prise d’ici là a tenu.</translation>
    </message>
    <message>
        <source>Spies can be salvaged, as in the classic program. The game&apos;s wiki says otherwise.</source>
        <translation>Les espions peuvent être récupérés, comme dans le programme classique. Le wiki du jeu dit le contraire.</translation>
    </message>
    <message>
        <source>Spies are never salvaged, as the game&apos;s wiki says. The classic program lets them through.</source>
        <translation>Les espions ne sont jamais récupérés, comme le dit le wiki du jeu. Le programme classique les laisse passer.</translation>
    </message>
    <message>
        <source>The rules are those of ge-next 0.3.2, a pre-release that is still changing. Every figure can be edited.</source>
        <translation>Les règles sont celles de ge-next 0.3.2, une préversion qui évolue encore. Toutes les valeurs sont modifiables.</translation>
    </message>
    <message>
        <source>The plan has %1 ships, and a battle takes up to %2. Remove or bench some.</source>
        <translation>Le plan compte %1 vaisseaux, et une bataille en accepte %2 au plus. Supprimez-en ou mettez-en en réserve.</translation>
    </message>
    <message>
        <source>Planets do not fight each other. Add a ship.</source>
        <translation>Les planètes ne se battent pas entre elles. Ajoutez un vaisseau.</translation>
    </message>
    <message>
        <source>This list has %1 of the %2 figures that it needs. The shipped ones fill any gap.</source>
        <translation>Cette liste a %1 des %2 valeurs requises. Celles d’origine comblent les manques.</translation>
    </message>
    <message>
        <source>The board&apos;s settings were written for %1. Remove them from the file to get those of %2.</source>
        <translation>Les paramètres du BBS ont été écrits pour %1. Retirez-les du fichier pour obtenir ceux de l’édition %2.</translation>
    </message>
    <message>
        <source>%1 has no such class, so this one keeps its figures from “%2”. Choose another from the catalogue.</source>
        <translation>Cette classe n’existe pas dans %1&#xa0;: elle garde donc ses valeurs de l’édition «&#xa0;%2&#xa0;». Choisissez-en une autre dans le catalogue.</translation>
    </message>
    <message>
        <source>This class is not on the list of the mode %1. Choose another class, or another mode.</source>
        <translation>Cette classe ne figure pas sur la liste du mode %1. Choisissez une autre classe, ou un autre mode.</translation>
    </message>
    <message>
        <source>A Cybertron attacks every player, those of its own side too, and they will not shoot back.</source>
        <translation>Un Cybertron attaque tous les joueurs, même ceux de son camp, qui ne riposteront pas.</translation>
    </message>
    <message>
        <source>The arena gives each class a fixed loadout. This ship starts, and returns, with yours instead.</source>
        <translation>L’arène impose à chaque classe un équipement fixe. Ce vaisseau commence, et réapparaît, avec le vôtre.</translation>
    </message>
    <message>
        <source>The class takes up to mark %1, not %2. Lower the mark.</source>
        <translation>La classe accepte jusqu’au niveau %1, pas %2. Baissez le niveau.</translation>
    </message>
    <message>
        <source>The class cannot fit %1. Remove the upgrade.</source>
        <translation>La classe ne peut pas recevoir «&#xa0;%1&#xa0;». Retirez cette amélioration.</translation>
    </message>
    <message>
        <source>The class has no %1, so these are only cargo.</source>
        <translation>Équipement absent de cette classe&#xa0;: %1. Ces munitions ne sont donc que du fret.</translation>
    </message>
    <message>
        <source>The load is %1 tons, and the hold takes %2. Carry less.</source>
        <translation>La charge est de %1&#xa0;t, et la soute en accepte %2. Allégez-la.</translation>
    </message>
    <message>
        <source>This is outside the galaxy, whose radius is %1 sectors. Move it in.</source>
        <translation>Cette position est hors de la galaxie, dont le rayon est de %1 secteurs. Ramenez-la à l’intérieur.</translation>
    </message>
    <message>
        <source>This is in sector 0 0, where no ship may fire or be hit.</source>
        <translation>Cette position est dans le secteur 0 0, où aucun vaisseau ne peut tirer ni être touché.</translation>
    </message>
    <message>
        <source>This is above the rated warp of %1, and strains the drive.</source>
        <translation>Cette vitesse dépasse la distorsion nominale de %1, et fatigue le moteur.</translation>
    </message>
    <message>
        <source>The class has no cloak.</source>
        <translation>La classe n’a pas d’occulteur.</translation>
    </message>
    <message>
        <source>The class has no cloak, so it will close in plain sight.</source>
        <translation>La classe n’a pas d’occulteur&#xa0;: le vaisseau approchera à découvert.</translation>
    </message>
    <message>
        <source>There are no commands, so the ship does nothing. Enter some, or choose a doctrine.</source>
        <translation>Sans commandes, le vaisseau ne fait rien. Saisissez-en, ou choisissez une doctrine.</translation>
    </message>
    <message>
        <source>This doctrine is for the arena. Choose another.</source>
        <translation>Cette doctrine est réservée à l’arène. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>The command at second %1 comes after the time limit.</source>
        <translation>La commande de la seconde %1 vient après la limite de temps.</translation>
    </message>
    <message>
        <source>In this edition the class cannot send these against a planet.</source>
        <translation>Dans cette édition, la classe ne peut pas les envoyer contre une planète.</translation>
    </message>
    <message>
        <source>There are no troops or fighters aboard to assault with.</source>
        <translation>Il n’y a ni troupes ni chasseurs à bord pour donner l’assaut.</translation>
    </message>
    <message>
        <source>Only troops or fighters can take a planet. Load some, and assault.</source>
        <translation>Seuls des troupes ou des chasseurs peuvent prendre une planète. Embarquez-en, et donnez l’assaut.</translation>
    </message>
    <message numerus="yes">
        <source>The board allows %n live mine(s) in the galaxy.</source>
        <translation>
            <numerusform>Le BBS autorise %n mine active dans la galaxie.</numerusform>
            <numerusform>Le BBS autorise %n mines actives dans la galaxie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board allows one ship %n live mine(s).</source>
        <translation>
            <numerusform>Le BBS autorise %n mine active par vaisseau.</numerusform>
            <numerusform>Le BBS autorise %n mines actives par vaisseau.</numerusform>
        </translation>
    </message>
    <message>
        <source>A match needs a player on each side. Without one, this is a single fight under the arena&apos;s rules.</source>
        <translation>Un match exige un joueur dans chaque camp. Sinon, c’est un simple combat selon les règles de l’arène.</translation>
    </message>
    <message>
        <source>The game places five Cyber-Bases, and the plan has %1. Add them to either side.</source>
        <translation>Le jeu place cinq Cyber-Bases, et le plan en a %1. Ajoutez-les à l’un ou l’autre camp.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Améliorations</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>au hasard</translation>
    </message>
    <message>
        <source>Phaser mark</source>
        <translation>Niveau du phaseur</translation>
    </message>
    <message>
        <source>From mark 6 a phaser can fire every tick, and from mark 10 at full charge.</source>
        <translation>Dès le niveau 6, un phaseur peut tirer à chaque tick, et dès le niveau 10 à pleine charge.</translation>
    </message>
    <message>
        <source>Shield mark</source>
        <translation>Niveau du bouclier</translation>
    </message>
    <message>
        <source>Each mark adds 10 to the charge, and takes 4 % off what a hit drains.</source>
        <translation>Chaque niveau ajoute 10 à la charge, et réduit de 4&#xa0;% ce que draine un coup.</translation>
    </message>
    <message>
        <source>Marks and stores</source>
        <translation>Niveaux et stocks</translation>
    </message>
    <message>
        <source>Class number</source>
        <translation>Numéro de classe</translation>
    </message>
    <message>
        <source>DAMF</source>
        <translation>DAMF</translation>
    </message>
    <message>
        <source>The damage factor: at 200 the ship takes half, and at 50 double. Classic beams go by tons instead.</source>
        <translation>Le facteur de dégâts&#xa0;: à 200, le vaisseau en subit la moitié&#xa0;; à 50, le double. En édition classique, les rayons dépendent plutôt du tonnage.</translation>
    </message>
    <message>
        <source>Top phaser</source>
        <translation>Phaseur max.</translation>
    </message>
    <message>
        <source>Top shield</source>
        <translation>Bouclier max.</translation>
    </message>
    <message>
        <source>Torpedo tubes</source>
        <translation>Lance-torpilles</translation>
    </message>
    <message>
        <source>Missile tubes</source>
        <translation>Lance-missiles</translation>
    </message>
    <message>
        <source>Decoy launcher</source>
        <translation>Lance-leurres</translation>
    </message>
    <message>
        <source>Jammer launcher</source>
        <translation>Lance-brouilleurs</translation>
    </message>
    <message>
        <source>Zipper launcher</source>
        <translation>Lance-zippers</translation>
    </message>
    <message>
        <source>Mine launcher</source>
        <translation>Lance-mines</translation>
    </message>
    <message>
        <source>Cloak</source>
        <translation>Occulteur</translation>
    </message>
    <message>
        <source>Attacks planets</source>
        <translation>Attaque les planètes</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Rated warp</source>
        <translation>Distorsion nominale</translation>
    </message>
    <message>
        <source>Hold, tons</source>
        <translation>Soute, t</translation>
    </message>
    <message>
        <source>Scanner range</source>
        <translation>Portée du scanner</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Cybertrons fire on sight</source>
        <translation>Les Cybertrons tirent à vue</translation>
    </message>
    <message>
        <source>Most pursuers</source>
        <translation>Poursuivants max.</translation>
    </message>
    <message>
        <source>Lowest class pursued</source>
        <translation>Classe min. traquée</translation>
    </message>
    <message>
        <source>Number in game</source>
        <translation>Nombre en jeu</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Pugnacité</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Loadout code</source>
        <translation>Code d’équipement</translation>
    </message>
    <message>
        <source>The sum of the bits of the upgrades that the class may fit.</source>
        <translation>La somme des bits des améliorations que la classe peut recevoir.</translation>
    </message>
    <message>
        <source>When attacked</source>
        <translation>Si attaqué</translation>
    </message>
    <message>
        <source>Fires dead ahead</source>
        <translation>Tire droit devant</translation>
    </message>
    <message>
        <source>Never fires</source>
        <translation>Ne tire jamais</translation>
    </message>
    <message>
        <source>Fires ahead, and sends torpedoes</source>
        <translation>Tire devant et lance des torpilles</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Seconde</translation>
    </message>
    <message>
        <source>One to a line: the second, then the command as it is typed in the game, such as “12 PHA 0 1”.</source>
        <translation>Une par ligne&#xa0;: la seconde, puis la commande telle qu’on la tape dans le jeu, par exemple «&#xa0;12 PHA 0 1&#xa0;».</translation>
    </message>
    <message>
        <source>none</source>
        <translation>néant</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrine</translation>
    </message>
    <message>
        <source>The captain follows the first rule that applies. The odds depend on it.</source>
        <translation>Le capitaine suit la première règle applicable. Les chances en dépendent.</translation>
    </message>
    <message>
        <source>Reaction, s</source>
        <translation>Réaction, s</translation>
    </message>
    <message>
        <source>Fights at</source>
        <translation>Combat à</translation>
    </message>
    <message>
        <source>The distance to which the doctrine closes, or which it keeps.</source>
        <translation>La distance jusqu’à laquelle la doctrine approche, ou qu’elle maintient.</translation>
    </message>
    <message>
        <source>Finer orders</source>
        <translation>Ordres détaillés</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Aim error, °</source>
        <translation>Erreur de visée, °</translation>
    </message>
    <message>
        <source>Each shot is off by up to this much, either way.</source>
        <translation>Chaque tir dévie au plus d’autant, d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>Missile charge</source>
        <translation>Charge du missile</translation>
    </message>
    <message>
        <source>Least shot</source>
        <translation>Tir minimal</translation>
    </message>
    <message>
        <source>The captain holds a phaser shot that would do less than this.</source>
        <translation>Le capitaine retient un tir de phaseur qui ferait moins que cela.</translation>
    </message>
    <message>
        <source>Decoys out</source>
        <translation>Leurres déployés</translation>
    </message>
    <message>
        <source>How many the captain keeps out while anything is inbound.</source>
        <translation>Combien le capitaine en garde dehors tant qu’un projectile approche.</translation>
    </message>
    <message>
        <source>Flees at damage</source>
        <translation>Seuil de fuite</translation>
    </message>
    <message>
        <source>From this hull damage on, the captain follows Flee behind mines. 100 is never.</source>
        <translation>À partir de ces dégâts de coque, le capitaine suit «&#xa0;Fuir en minant&#xa0;». 100 signifie jamais.</translation>
    </message>
    <message>
        <source>Transponder</source>
        <translation>Transpondeur</translation>
    </message>
    <message>
        <source>Fewer pursuers</source>
        <translation>Moins de poursuivants</translation>
    </message>
    <message>
        <source>More pursuers</source>
        <translation>Plus de poursuivants</translation>
    </message>
    <message>
        <source>With the upgrade Transponder control.</source>
        <translation>Avec l’amélioration «&#xa0;Contrôle du transpondeur&#xa0;».</translation>
    </message>
    <message>
        <source>Disconnects at, s</source>
        <translation>Déconnexion à, s</translation>
    </message>
    <message>
        <source>A disconnection while the combat timer runs destroys the ship.</source>
        <translation>Une déconnexion pendant le chrono de combat détruit le vaisseau.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Impulse 99 is 990. Warp 1 is 1,000, and from there on the ship is in hyperspace.</source>
        <translation>L’impulsion 99 vaut 990. La distorsion (warp) 1 vaut 1&#xa0;000&#xa0;; à partir de là, le vaisseau est en hyperespace.</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>Hull damage</source>
        <translation>Dégâts de coque</translation>
    </message>
    <message>
        <source>Phaser charge</source>
        <translation>Charge du phaseur</translation>
    </message>
    <message>
        <source>Shields up</source>
        <translation>Boucliers levés</translation>
    </message>
    <message>
        <source>Shield charge</source>
        <translation>Charge du bouclier</translation>
    </message>
    <message>
        <source>full</source>
        <translation>pleine</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>Cloaked</source>
        <translation>Occulté</translation>
    </message>
    <message>
        <source>Combat timer is running</source>
        <translation>Chrono de combat en cours</translation>
    </message>
    <message>
        <source>State at the start</source>
        <translation>État au départ</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>1 is the top of the roster, and 0 unranked.</source>
        <translation>1 est la tête du classement, et 0 signifie non classé.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>From kills</source>
        <translation>Dû aux victoires</translation>
    </message>
    <message>
        <source>The part of the score that ge-next can take away.</source>
        <translation>La part du score que ge-next peut retirer.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Classic Cybertrons fight harder against more than 30, and harder still from 60.</source>
        <translation>Les Cybertrons classiques se battent plus fort au-delà de 30, et plus encore à partir de 60.</translation>
    </message>
    <message>
        <source>Planets owned</source>
        <translation>Planètes possédées</translation>
    </message>
    <message>
        <source>The player&apos;s standing</source>
        <translation>Situation du joueur</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fret</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Planets</source>
        <translation>Planètes</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>One fires every tick after an assault. More add nothing.</source>
        <translation>Un canon tire à chaque tick après un assaut. En avoir plus n’ajoute rien.</translation>
    </message>
    <message>
        <source>Maintenance takes 25,000.</source>
        <translation>La maintenance en exige 25&#xa0;000.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Phaser boost</source>
        <translation>Bonus de phaseur</translation>
    </message>
    <message>
        <source>Shield boost</source>
        <translation>Bonus de bouclier</translation>
    </message>
    <message>
        <source>Offers maintenance</source>
        <translation>Propose la maintenance</translation>
    </message>
    <message>
        <source>Restocked with 600 and 300 s left, as Zygor is</source>
        <translation>Réapprovisionnée à 600 et 300&#xa0;s de la fin, comme Zygor</translation>
    </message>
    <message>
        <source>For the first ship to orbit</source>
        <translation>Pour le premier vaisseau en orbite</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>Maintenance</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Fuse, ticks</source>
        <translation>Retard, ticks</translation>
    </message>
    <message>
        <source>A tick is 6 s. The mine counts as laid by the first ship of its squadron.</source>
        <translation>Un tick dure 6&#xa0;s. La mine est réputée posée par le premier vaisseau de son escadre.</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Amélioration</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Installe</translation>
    </message>
    <message>
        <source>Galactic Empire</source>
        <translation>Galactic Empire</translation>
    </message>
    <message>
        <source>Squadron</source>
        <translation>Escadre</translation>
    </message>
    <message>
        <source>Add Squadron</source>
        <translation>Ajouter une escadre</translation>
    </message>
    <message>
        <source>Saved squadrons</source>
        <translation>Escadres enregistrées</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Add a ship to one side, and a ship, a Cybertron or a planet to the other.</source>
        <translation>Ajoutez un vaisseau à un camp, et un vaisseau, un Cybertron ou une planète à l’autre.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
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
        <translation>Droïde</translation>
    </message>
    <message>
        <source>Droids</source>
        <translation>Droïdes</translation>
    </message>
    <message>
        <source>The most kills win. Dying with no attacker on record takes one away.</source>
        <translation>Qui détruit le plus de vaisseaux gagne. Mourir sans agresseur connu en retire un.</translation>
    </message>
    <message>
        <source>The most gold aboard at the end wins. Holds are unlimited.</source>
        <translation>Qui a le plus d’or à bord à la fin gagne. Les soutes sont illimitées.</translation>
    </message>
    <message>
        <source>The most seconds in the target sector win. It starts at 0 0, and moves every 180 s.</source>
        <translation>Qui passe le plus de secondes dans le secteur cible gagne. Celui-ci part de 0 0, et change toutes les 180&#xa0;s.</translation>
    </message>
    <message>
        <source>The most Cyber-Bases destroyed win.</source>
        <translation>Qui détruit le plus de Cyber-Bases gagne.</translation>
    </message>
    <message>
        <source>The most points win. A kill earns the points of the victim&apos;s class, and a death costs some.</source>
        <translation>Qui a le plus de points gagne. Une victoire rapporte les points de la classe de la victime, et une mort en coûte.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>The edition that the board&apos;s figures are for</source>
        <translation>L’édition à laquelle correspondent les valeurs du BBS</translation>
    </message>
    <message>
        <source>Between the first units of the two sides. A sector is 10,000 across.</source>
        <translation>Entre les premières unités des deux camps. Un secteur mesure 10&#xa0;000 de côté.</translation>
    </message>
    <message>
        <source>Of the players&apos; phasers. A wider beam is weaker, and forgives a worse aim.</source>
        <translation>Celle des phaseurs des joueurs. Un rayon plus large est plus faible, mais pardonne une visée moins bonne.</translation>
    </message>
    <message>
        <source>Time limit, s</source>
        <translation>Temps limite, s</translation>
    </message>
    <message>
        <source>The battle ends here at the latest. An arena match lasts 900 s.</source>
        <translation>La bataille se termine ici au plus tard. Un match d’arène dure 900&#xa0;s.</translation>
    </message>
    <message>
        <source>Begin with 60 s of staging in sector 0 0</source>
        <translation>Commencer par 60&#xa0;s d’attente au secteur 0 0</translation>
    </message>
    <message>
        <source>The players then start there, wherever the map has them.</source>
        <translation>Les joueurs partent alors de là, quelle que soit leur place sur la carte.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>Trous de ver</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Exit east</source>
        <translation>Sortie est</translation>
    </message>
    <message>
        <source>Exit south</source>
        <translation>Sortie sud</translation>
    </message>
    <message>
        <source>Nebulas</source>
        <translation>Nébuleuses</translation>
    </message>
    <message>
        <source>Any point of each sector that a nebula fills.</source>
        <translation>Un point quelconque de chaque secteur qu’occupe une nébuleuse.</translation>
    </message>
    <message>
        <source>Draw more nebulas for each battle, by NEBODDS</source>
        <translation>Ajouter des nébuleuses au hasard, selon NEBODDS</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>Hypothèses</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Horloges</translation>
    </message>
    <message>
        <source>Drawn for each battle</source>
        <translation>Au hasard à chaque bataille</translation>
    </message>
    <message>
        <source>Fixed: ticks at 6 s, 12 s, …</source>
        <translation>Fixes&#xa0;: ticks à 6&#xa0;s, 12&#xa0;s…</translation>
    </message>
    <message>
        <source>When ticks and moves fall, and who acts first within a second. Fix them to try timed commands.</source>
        <translation>Quand tombent les ticks et les déplacements, et qui agit d’abord dans une même seconde. Fixez-les pour essayer des commandes minutées.</translation>
    </message>
    <message>
        <source>Cloak leaks</source>
        <translation>Fuites d’occultation</translation>
    </message>
    <message>
        <source>The chance that one move of a hidden ship gives its bearing away to a player within 10,000.</source>
        <translation>La probabilité qu’un déplacement d’un vaisseau occulté trahisse son gisement à un joueur situé à moins de 10&#xa0;000.</translation>
    </message>
    <message>
        <source>Spies can be salvaged</source>
        <translation>Espions récupérables</translation>
    </message>
    <message>
        <source>The game&apos;s wiki says that they never are. The classic program lets them through.</source>
        <translation>Selon le wiki du jeu, ils ne le sont jamais. Le programme classique les laisse passer.</translation>
    </message>
    <message>
        <source>The board&apos;s settings</source>
        <translation>Paramètres du BBS</translation>
    </message>
    <message>
        <source>%1 figures, in the game&apos;s order.</source>
        <translation>%1 valeurs, dans l’ordre du jeu.</translation>
    </message>
    <message>
        <source>The board&apos;s weights and prices</source>
        <translation>Poids et prix du BBS</translation>
    </message>
    <message>
        <source>classic</source>
        <translation>classique</translation>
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
        <translation>Magot</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>Aux points</translation>
    </message>
    <message numerus="yes">
        <source>%n man/men</source>
        <translation>
            <numerusform>%n homme</numerusform>
            <numerusform>%n hommes</numerusform>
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
            <numerusform>%n torpille</numerusform>
            <numerusform>%n torpilles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ion cannon(s)</source>
        <translation>
            <numerusform>%n canon à ions</numerusform>
            <numerusform>%n canons à ions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flux pod(s)</source>
        <translation>
            <numerusform>%n capsule de flux</numerusform>
            <numerusform>%n capsules de flux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n case(s) of food</source>
        <translation>
            <numerusform>%n caisse de vivres</numerusform>
            <numerusform>%n caisses de vivres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fighter(s)</source>
        <translation>
            <numerusform>%n chasseur</numerusform>
            <numerusform>%n chasseurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decoy(s)</source>
        <translation>
            <numerusform>%n leurre</numerusform>
            <numerusform>%n leurres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n soldat</numerusform>
            <numerusform>%n soldats</numerusform>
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
            <numerusform>%n brouilleur</numerusform>
            <numerusform>%n brouilleurs</numerusform>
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
            <numerusform>%n d’or</numerusform>
            <numerusform>%n d’or</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spy/spies</source>
        <translation>
            <numerusform>%n espion</numerusform>
            <numerusform>%n espions</numerusform>
        </translation>
    </message>
    <message>
        <source>torpedoes</source>
        <translation>torpilles</translation>
    </message>
    <message>
        <source>missiles</source>
        <translation>missiles</translation>
    </message>
    <message>
        <source>mines</source>
        <translation>mines</translation>
    </message>
    <message>
        <source>cloak</source>
        <translation>occulteur</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Marks %1/%2</source>
        <translation>Niveaux %1/%2</translation>
    </message>
    <message>
        <source>DAMF %1</source>
        <translation>DAMF %1</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>distorsion %1</translation>
    </message>
    <message>
        <source>%1 t</source>
        <translation>%1&#xa0;t</translation>
    </message>
    <message>
        <source>price %1</source>
        <translation>prix %1</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Phaser %1, shield %2</source>
        <translation>Phaseur %1, bouclier %2</translation>
    </message>
    <message>
        <source>planet %1 of sector %2 %3</source>
        <translation>planète %1 du secteur %2 %3</translation>
    </message>
    <message>
        <source>Goes off at tick %1</source>
        <translation>Explose au tick %1</translation>
    </message>
    <message>
        <source>Already laid; strikes every ship within 10,000</source>
        <translation>Déjà posée&#xa0;; frappe tout vaisseau à moins de 10&#xa0;000</translation>
    </message>
    <message>
        <source>Enter its troops, fighters and ion cannons</source>
        <translation>Saisissez ses troupes, ses chasseurs et ses canons à ions</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n vaisseau</numerusform>
            <numerusform>%n vaisseaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n planet(s)</source>
        <translation>
            <numerusform>%n planète</numerusform>
            <numerusform>%n planètes</numerusform>
        </translation>
    </message>
    <message>
        <source>Resists jamming, and reveals a target&apos;s marks</source>
        <translation>Résiste au brouillage, et révèle les niveaux d’une cible</translation>
    </message>
    <message>
        <source>Takes 37.5 % off beams, torpedoes, missiles and mines</source>
        <translation>Réduit de 37,5&#xa0;% les dégâts des rayons, torpilles, missiles et mines</translation>
    </message>
    <message>
        <source>Doubles acceleration and the rate of turn</source>
        <translation>Double l’accélération et la vitesse de virage</translation>
    </message>
    <message>
        <source>Doubles scanner range</source>
        <translation>Double la portée du scanner</translation>
    </message>
    <message>
        <source>Reports on the locked ship; no effect on a battle here</source>
        <translation>Renseigne sur le vaisseau verrouillé&#xa0;; sans effet sur la bataille ici</translation>
    </message>
    <message>
        <source>Doubles unassisted repair</source>
        <translation>Double la réparation autonome</translation>
    </message>
    <message>
        <source>Changes how many Cybertrons pursue</source>
        <translation>Modifie le nombre de Cybertrons poursuivants</translation>
    </message>
    <message>
        <source>Halves the wear of overspeed</source>
        <translation>Divise par deux l’usure due à la survitesse</translation>
    </message>
    <message>
        <source>Phaser base damage</source>
        <translation>Dégâts de base du phaseur</translation>
    </message>
    <message>
        <source>Phaser range exponent</source>
        <translation>Exposant de portée du phaseur</translation>
    </message>
    <message>
        <source>Hyper-phaser base damage</source>
        <translation>Dégâts de base de l’hyperphaseur</translation>
    </message>
    <message>
        <source>Hyper-phaser range exponent</source>
        <translation>Exposant de portée de l’hyperphaseur</translation>
    </message>
    <message>
        <source>Lowest phaser mark that reaches hyperspace</source>
        <translation>Niveau minimal d’un phaseur pour atteindre l’hyperespace</translation>
    </message>
    <message>
        <source>Torpedo lock divisor, in tenths</source>
        <translation>Diviseur de verrouillage des torpilles, en dixièmes</translation>
    </message>
    <message>
        <source>Torpedo base damage</source>
        <translation>Dégâts de base d’une torpille</translation>
    </message>
    <message>
        <source>Torpedo travel in a tick</source>
        <translation>Trajet d’une torpille par tick</translation>
    </message>
    <message>
        <source>Missile lock divisor, in tenths</source>
        <translation>Diviseur de verrouillage des missiles, en dixièmes</translation>
    </message>
    <message>
        <source>Missile base damage</source>
        <translation>Dégâts de base d’un missile</translation>
    </message>
    <message>
        <source>Missile travel in a tick</source>
        <translation>Trajet d’un missile par tick</translation>
    </message>
    <message>
        <source>Missile charge bought by one flux</source>
        <translation>Charge de missile obtenue par unité de flux</translation>
    </message>
    <message>
        <source>Ion cannon base damage</source>
        <translation>Dégâts de base du canon à ions</translation>
    </message>
    <message>
        <source>Mine and self-destruct base damage</source>
        <translation>Dégâts de base des mines et de l’autodestruction</translation>
    </message>
    <message>
        <source>Live mines in the galaxy</source>
        <translation>Mines actives dans la galaxie</translation>
    </message>
    <message>
        <source>Live mines of one ship</source>
        <translation>Mines actives par vaisseau</translation>
    </message>
    <message>
        <source>A decoy works one time in this many</source>
        <translation>Un leurre fonctionne une fois sur ce nombre</translation>
    </message>
    <message>
        <source>Hull repair in a tick, in hundredths</source>
        <translation>Réparation de coque par tick, en centièmes</translation>
    </message>
    <message>
        <source>Ticks that jamming lasts</source>
        <translation>Durée du brouillage, en ticks</translation>
    </message>
    <message>
        <source>Flux that a cloak takes in a tick</source>
        <translation>Flux consommé par l’occulteur à chaque tick</translation>
    </message>
    <message>
        <source>Damage for aggression in sector 0 0</source>
        <translation>Dégâts pour agression dans le secteur 0 0</translation>
    </message>
    <message>
        <source>Rank bonus constant</source>
        <translation>Constante du bonus de rang</translation>
    </message>
    <message>
        <source>Percent of the award that the loser forfeits</source>
        <translation>Pourcentage de la prime que perd le vaincu</translation>
    </message>
    <message>
        <source>Percent of cash that the loser pays</source>
        <translation>Pourcentage de son argent que paie le vaincu</translation>
    </message>
    <message>
        <source>Secret document: never at 0. Otherwise ge-next gives it one time in 11 less this</source>
        <translation>Document secret&#xa0;: jamais à 0. Sinon, ge-next le donne une fois sur (11 moins ce nombre)</translation>
    </message>
    <message>
        <source>The secret document comes one time in this many</source>
        <translation>Le document secret apparaît une fois sur ce nombre</translation>
    </message>
    <message>
        <source>Distance that provokes a Cybertron</source>
        <translation>Distance qui provoque un Cybertron</translation>
    </message>
    <message>
        <source>Bound on a Cybertron&apos;s gold</source>
        <translation>Plafond de l’or d’un Cybertron</translation>
    </message>
    <message>
        <source>Sectors from which a Cybertron leaps after its quarry</source>
        <translation>Distance, en secteurs, d’où un Cybertron bondit vers sa proie</translation>
    </message>
    <message>
        <source>Sectors within which a classic Cybertron raises shields</source>
        <translation>Distance, en secteurs, à laquelle un Cybertron classique lève ses boucliers</translation>
    </message>
    <message>
        <source>Cybertrons&apos; appetite for droids</source>
        <translation>Appétit des Cybertrons pour les droïdes</translation>
    </message>
    <message>
        <source>Radius of the galaxy, in sectors</source>
        <translation>Rayon de la galaxie, en secteurs</translation>
    </message>
    <message>
        <source>1 if the galaxy wraps around</source>
        <translation>1 si la galaxie boucle sur elle-même</translation>
    </message>
    <message>
        <source>Nebulas in 180 sectors</source>
        <translation>Nébuleuses pour 180 secteurs</translation>
    </message>
    <message>
        <source>Planets that one player may own</source>
        <translation>Planètes qu’un joueur peut posséder</translation>
    </message>
    <message>
        <source>Ships that one player may own; no part of a battle</source>
        <translation>Vaisseaux qu’un joueur peut posséder&#xa0;; sans effet sur la bataille</translation>
    </message>
    <message>
        <source>Starting cash, in thousands</source>
        <translation>Argent de départ, en milliers</translation>
    </message>
    <message>
        <source>Ground fire on fighters: width of its range, in percent</source>
        <translation>Tirs du sol sur les chasseurs&#xa0;: largeur de la plage, en pourcentage</translation>
    </message>
    <message>
        <source>Defending fighters&apos; kills: width of the range, in percent</source>
        <translation>Victimes des chasseurs en défense&#xa0;: largeur de la plage, en pourcentage</translation>
    </message>
    <message>
        <source>Attacking fighters&apos; kills: width of the range, in percent</source>
        <translation>Victimes des chasseurs en attaque&#xa0;: largeur de la plage, en pourcentage</translation>
    </message>
    <message>
        <source>Defending troops&apos; kills: width of the range, in percent</source>
        <translation>Victimes des troupes en défense&#xa0;: largeur de la plage, en pourcentage</translation>
    </message>
    <message>
        <source>Attacking troops&apos; kills: width of the range, in percent</source>
        <translation>Victimes des troupes en attaque&#xa0;: largeur de la plage, en pourcentage</translation>
    </message>
    <message>
        <source>Tons per 100</source>
        <translation>Tonnes pour 100</translation>
    </message>
    <message>
        <source>Goods</source>
        <translation>Marchandises</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>Boucliers</translation>
    </message>
    <message>
        <source>Phasers</source>
        <translation>Phaseurs</translation>
    </message>
    <message>
        <source>bearing</source>
        <translation>gisement</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>dispersion</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>contact</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>charge</translation>
    </message>
    <message>
        <source>fuse</source>
        <translation>retard</translation>
    </message>
    <message>
        <source>zoom</source>
        <translation>zoom</translation>
    </message>
    <message>
        <source>impulse</source>
        <translation>impulsion</translation>
    </message>
    <message>
        <source>warp</source>
        <translation>distorsion</translation>
    </message>
    <message>
        <source>@heading</source>
        <translation>@cap</translation>
    </message>
    <message>
        <source>planet</source>
        <translation>planète</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>password</source>
        <translation>mot-de-passe</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>a contact&apos;s letter from A to O, or @ for the locked ship</source>
        <translation>la lettre d’un contact, de A à O, ou @ pour le vaisseau verrouillé</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is not one of the game&apos;s commands. %2</source>
        <translation>%1 n’est pas une commande du jeu. %2</translation>
    </message>
    <message>
        <source>%1 cannot be typed so. Use: %2.</source>
        <translation>%1 ne se tape pas ainsi. Utilisez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Torpedoes</source>
        <translation>Torpilles</translation>
    </message>
    <message>
        <source>Ion cannons</source>
        <translation>Canons à ions</translation>
    </message>
    <message>
        <source>Flux pods</source>
        <translation>Capsules de flux</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Leurres</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Zippers</source>
        <translation>Zippers</translation>
    </message>
    <message>
        <source>Jammers</source>
        <translation>Brouilleurs</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>Spies</source>
        <translation>Espions</translation>
    </message>
    <message>
        <source>helm</source>
        <translation>gouvernail</translation>
    </message>
    <message>
        <source>scanners</source>
        <translation>scanners</translation>
    </message>
    <message>
        <source>phaser</source>
        <translation>phaseur</translation>
    </message>
    <message>
        <source>torpedo tubes</source>
        <translation>lance-torpilles</translation>
    </message>
    <message>
        <source>missile tubes</source>
        <translation>lance-missiles</translation>
    </message>
    <message>
        <source>jammer launcher</source>
        <translation>lance-brouilleurs</translation>
    </message>
    <message>
        <source>decoy launcher</source>
        <translation>lance-leurres</translation>
    </message>
    <message>
        <source>zipper launcher</source>
        <translation>lance-zippers</translation>
    </message>
    <message>
        <source>mine launcher</source>
        <translation>lance-mines</translation>
    </message>
    <message>
        <source>Enhanced scanners</source>
        <translation>Scanners améliorés</translation>
    </message>
    <message>
        <source>Armor plating</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Acceleration boosters</source>
        <translation>Accélérateurs</translation>
    </message>
    <message>
        <source>Scan range boost</source>
        <translation>Portée de scan accrue</translation>
    </message>
    <message>
        <source>Enhanced lock</source>
        <translation>Verrouillage amélioré</translation>
    </message>
    <message>
        <source>Damage control</source>
        <translation>Contrôle des avaries</translation>
    </message>
    <message>
        <source>Transponder control</source>
        <translation>Contrôle du transpondeur</translation>
    </message>
    <message>
        <source>Neutron core</source>
        <translation>Cœur à neutrons</translation>
    </message>
    <message>
        <source>negligible damage</source>
        <translation>dégâts négligeables</translation>
    </message>
    <message>
        <source>no damage</source>
        <translation>aucun dégât</translation>
    </message>
    <message>
        <source>very light damage</source>
        <translation>dégâts très légers</translation>
    </message>
    <message>
        <source>light damage</source>
        <translation>dégâts légers</translation>
    </message>
    <message>
        <source>moderate damage</source>
        <translation>dégâts modérés</translation>
    </message>
    <message>
        <source>heavy damage</source>
        <translation>dégâts importants</translation>
    </message>
    <message>
        <source>severe damage</source>
        <translation>dégâts graves</translation>
    </message>
    <message>
        <source>The defenders are destroyed</source>
        <translation>Les défenseurs sont détruits</translation>
    </message>
    <message>
        <source>The attackers are destroyed</source>
        <translation>Les attaquants sont détruits</translation>
    </message>
    <message>
        <source>The attackers take the planet</source>
        <translation>Les attaquants prennent la planète</translation>
    </message>
    <message>
        <source>The defenders take the planet</source>
        <translation>Les défenseurs prennent la planète</translation>
    </message>
    <message>
        <source>The attackers&apos; planet holds</source>
        <translation>La planète des attaquants tient</translation>
    </message>
    <message>
        <source>The planet holds</source>
        <translation>La planète tient</translation>
    </message>
    <message>
        <source>An attacker wins the match</source>
        <translation>Un attaquant gagne le match</translation>
    </message>
    <message>
        <source>A defender wins the match</source>
        <translation>Un défenseur gagne le match</translation>
    </message>
    <message>
        <source>The defenders forfeit</source>
        <translation>Les défenseurs déclarent forfait</translation>
    </message>
    <message>
        <source>The attackers forfeit</source>
        <translation>Les attaquants déclarent forfait</translation>
    </message>
    <message>
        <source>An attacker gets away</source>
        <translation>Un attaquant s’échappe</translation>
    </message>
    <message>
        <source>A defender gets away</source>
        <translation>Un défenseur s’échappe</translation>
    </message>
    <message>
        <source>Both sides are destroyed</source>
        <translation>Les deux camps sont détruits</translation>
    </message>
    <message>
        <source>The match is tied</source>
        <translation>Le match finit à égalité</translation>
    </message>
    <message>
        <source>Time runs out</source>
        <translation>Le temps est écoulé</translation>
    </message>
    <message>
        <source>Fighters cannot take a planet that has 5 troops or more. They clear the way for troops.</source>
        <translation>Des chasseurs ne peuvent pas prendre une planète qui a 5 soldats ou plus. Ils ouvrent la voie aux troupes.</translation>
    </message>
    <message>
        <source>While the planet has fighters, troops take it only by leaving a few defenders alive, so a landing can fail by being too large. Send fighters first.</source>
        <translation>Tant que la planète a des chasseurs, les troupes ne la prennent qu’en laissant quelques défenseurs en vie&#xa0;: un débarquement trop grand peut donc échouer. Envoyez d’abord des chasseurs.</translation>
    </message>
    <message>
        <source>In classic, troops cannot take a planet that has no troops. Send one fighter.</source>
        <translation>En édition classique, des troupes ne peuvent pas prendre une planète sans troupes. Envoyez un chasseur.</translation>
    </message>
    <message>
        <source>Troops sent</source>
        <translation>Troupes envoyées</translation>
    </message>
    <message>
        <source>Fighters sent</source>
        <translation>Chasseurs envoyés</translation>
    </message>
    <message>
        <source>Chance of taking %1</source>
        <translation>Chances de prendre %1</translation>
    </message>
    <message>
        <source>once its fighters are gone</source>
        <translation>une fois ses chasseurs éliminés</translation>
    </message>
    <message>
        <source>once its troops are gone</source>
        <translation>une fois ses troupes éliminées</translation>
    </message>
    <message>
        <source>One order</source>
        <translation>Un seul ordre</translation>
    </message>
    <message>
        <source>Repeated orders</source>
        <translation>Ordres répétés</translation>
    </message>
    <message>
        <source>%1: 95 % from about %2.</source>
        <translation>%1&#xa0;: 95&#xa0;% à partir d’environ %2.</translation>
    </message>
    <message>
        <source>aboard</source>
        <translation>à bord</translation>
    </message>
    <message>
        <source>The landings alone, without the ion cannon. Each point is %1 sampled assaults, good to about ±2 points.</source>
        <translation>Les débarquements seuls, sans le canon à ions. Chaque point repose sur %1 assauts simulés, à environ ±2 points près.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Damage of a full shot</source>
        <translation>Dégâts d’un tir à pleine charge</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>breaks shield</source>
        <translation>brise le bouclier</translation>
    </message>
    <message>
        <source>never breaks the shield</source>
        <translation>ne brise jamais le bouclier</translation>
    </message>
    <message>
        <source>%1 does %2 to %3 at %4. One shot %5.</source>
        <translation>%1 inflige %2 à %3, à une distance de %4. Un seul tir %5.</translation>
    </message>
    <message>
        <source>kills out to %1</source>
        <translation>détruit jusqu’à %1</translation>
    </message>
    <message>
        <source>never kills</source>
        <translation>ne détruit jamais</translation>
    </message>
    <message>
        <source>breaks the shield out to %1</source>
        <translation>brise le bouclier jusqu’à %1</translation>
    </message>
    <message>
        <source>Hyper-phaser</source>
        <translation>Hyperphaseur</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Phaseur</translation>
    </message>
    <message>
        <source>Shooters</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>A hyper-phaser needs both ships in hyperspace, and always strikes the hull.</source>
        <translation>L’hyperphaseur exige que les deux vaisseaux soient en hyperespace, et frappe toujours la coque.</translation>
    </message>
    <message>
        <source>The hull takes this with the shields down, and 100 destroys it. A raised shield takes all of it instead.</source>
        <translation>C’est ce que subit la coque, boucliers baissés&#xa0;; à 100, elle est détruite. Un bouclier levé encaisse tout à sa place.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Mark %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Spread %1</source>
        <translation>Dispersion %1</translation>
    </message>
    <message>
        <source>Each mark that %1 can fit, against %2. A spread of f strikes whatever lies less than f + 2 degrees from the aim.</source>
        <translation>Chaque niveau que %1 peut recevoir, contre %2. Une dispersion f frappe tout ce qui est à moins de f + 2 degrés de l’axe de visée.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The fighting distance is %1.</source>
        <translation>La distance de combat est de %1.</translation>
    </message>
    <message>
        <source>Commands follow each other at once.</source>
        <translation>Les commandes s’enchaînent sans délai.</translation>
    </message>
    <message>
        <source>One command every %1 s.</source>
        <translation>Une commande toutes les %1&#xa0;s.</translation>
    </message>
    <message>
        <source>This list takes over from %1 hull damage.</source>
        <translation>Cette liste prend le relais à partir de %1 de dégâts de coque.</translation>
    </message>
    <message>
        <source>%1: timed commands</source>
        <translation>%1&#xa0;: commandes minutées</translation>
    </message>
    <message>
        <source>Contacts get their letters from A on, nearest first, and keep them while they stay listed.</source>
        <translation>Les contacts reçoivent leur lettre à partir de A, du plus proche au plus lointain, et la gardent tant qu’ils restent listés.</translation>
    </message>
    <message>
        <source>It fires within its scanner range: on sight at some classes, and otherwise at a player too close or in combat.</source>
        <translation>Il tire à portée de scanner&#xa0;: à vue sur certaines classes, et sinon sur un joueur trop proche ou en combat.</translation>
    </message>
    <message>
        <source>It fires its phaser, barring a blunder, and up to five torpedoes, which never run out.</source>
        <translation>Sauf maladresse, il tire au phaseur, et lance jusqu’à cinq torpilles, en stock illimité.</translation>
    </message>
    <message>
        <source>If keen it fires its phaser, barring a blunder, and half the time a torpedo. They never run out.</source>
        <translation>S’il est agressif, il tire au phaseur, sauf maladresse, et lance une torpille une fois sur deux. Il n’en manque jamais.</translation>
    </message>
    <message>
        <source>It keeps five decoys out, raises even broken shields, and dashes off one time in twenty.</source>
        <translation>Il garde cinq leurres déployés, lève ses boucliers même brisés, et détale une fois sur vingt.</translation>
    </message>
    <message>
        <source>It steers straight at its quarry: at warp beyond three sectors, and at impulse within.</source>
        <translation>Il fonce droit sur sa proie&#xa0;: en distorsion au-delà de trois secteurs, en impulsion en deçà.</translation>
    </message>
    <message>
        <source>It decides every 6 to %1 s while it sees a player.</source>
        <translation>Il décide toutes les 6 à %1&#xa0;s tant qu’il voit un joueur.</translation>
    </message>
    <message>
        <source>It fires within %1: on sight at some classes, and otherwise if crowded or once there is combat.</source>
        <translation>Il tire à moins de %1&#xa0;: à vue sur certaines classes, et sinon s’il est serré de près ou dès qu’il y a combat.</translation>
    </message>
    <message>
        <source>Its phaser fires one time in %1, each torpedo tube one in %2, and each missile tube one in %3.</source>
        <translation>Son phaseur tire une fois sur %1, chaque lance-torpilles une fois sur %2, et chaque lance-missiles une fois sur %3.</translation>
    </message>
    <message>
        <source>Its shields stay up when it fires. Its marks and stocks are drawn for each battle, unless you enter them.</source>
        <translation>Ses boucliers restent levés quand il tire. Ses niveaux et ses stocks sont tirés au sort à chaque bataille, sauf si vous les saisissez.</translation>
    </message>
    <message>
        <source>It closes on its quarry at warp and then at impulse, and wanders within half a sector of it.</source>
        <translation>Il approche de sa proie en distorsion puis en impulsion, et rôde à moins d’un demi-secteur d’elle.</translation>
    </message>
    <message>
        <source>Jammed to severity 4, it holds fire. Above 75 damage it flees one time in ten, dropping mines and jammers.</source>
        <translation>Sous un brouillage d’intensité 4, il cesse le feu. Au-delà de 75 de dégâts, il fuit une fois sur dix, en larguant mines et brouilleurs.</translation>
    </message>
    <message>
        <source>Half the time it also sends a torpedo at its last attacker. Above 75 damage it mines, jams and runs.</source>
        <translation>Une fois sur deux, il lance aussi une torpille sur son dernier agresseur. Au-delà de 75 de dégâts, il mine, brouille et fuit.</translation>
    </message>
    <message>
        <source>%1: flown by the game</source>
        <translation>%1&#xa0;: aux mains du jeu</translation>
    </message>
    <message>
        <source>Each captain follows the first rule that applies. The odds hold for these orders: a player who flies otherwise will do better or worse.</source>
        <translation>Chaque capitaine suit la première règle applicable. Les chances valent pour ces ordres&#xa0;: un joueur qui pilote autrement fera mieux ou moins bien.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Torpedo</source>
        <translation>Torpille</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Missile</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Leurre</translation>
    </message>
    <message>
        <source>Jammer</source>
        <translation>Brouilleur</translation>
    </message>
    <message>
        <source>Zipper</source>
        <translation>Zipper</translation>
    </message>
    <message>
        <source>Helm</source>
        <translation>Pilotage</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouillage</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Self-destruct</source>
        <translation>Autodestruction</translation>
    </message>
    <message>
        <source>Flux pod</source>
        <translation>Capsule de flux</translation>
    </message>
    <message>
        <source>Leaving the game</source>
        <translation>Sortie du jeu</translation>
    </message>
    <message>
        <source>Refused command</source>
        <translation>Commande refusée</translation>
    </message>
    <message>
        <source>Beam hit</source>
        <translation>Impact de rayon</translation>
    </message>
    <message>
        <source>Torpedo hit</source>
        <translation>Impact de torpille</translation>
    </message>
    <message>
        <source>Missile hit</source>
        <translation>Impact de missile</translation>
    </message>
    <message>
        <source>Mine hit</source>
        <translation>Impact de mine</translation>
    </message>
    <message>
        <source>Self-destruct hit</source>
        <translation>Impact d’autodestruction</translation>
    </message>
    <message>
        <source>Ion cannon</source>
        <translation>Canon à ions</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Accident</translation>
    </message>
    <message>
        <source>System damage</source>
        <translation>Avarie</translation>
    </message>
    <message>
        <source>Stores lost</source>
        <translation>Stocks perdus</translation>
    </message>
    <message>
        <source>Decoyed</source>
        <translation>Projectile leurré</translation>
    </message>
    <message>
        <source>Projectile lost</source>
        <translation>Projectile perdu</translation>
    </message>
    <message>
        <source>Mine blast</source>
        <translation>Explosion de mine</translation>
    </message>
    <message>
        <source>Jamming</source>
        <translation>Brouillage</translation>
    </message>
    <message>
        <source>Scan report</source>
        <translation>Rapport de scan</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Débarquement</translation>
    </message>
    <message>
        <source>Destruction</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Récupération</translation>
    </message>
    <message>
        <source>Other news</source>
        <translation>Autres nouvelles</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>in the fight</source>
        <translation>au combat</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>left the game</source>
        <translation>a quitté le jeu</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturée</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Phaser, mark %1</source>
        <translation>Phaseur, niveau %1</translation>
    </message>
    <message>
        <source>Missile of %1</source>
        <translation>Missile chargé à %1</translation>
    </message>
    <message>
        <source>%1, shields up</source>
        <translation>%1, boucliers levés</translation>
    </message>
    <message>
        <source>%1, shields down</source>
        <translation>%1, boucliers baissés</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Atteint</translation>
    </message>
    <message>
        <source>Whether it is in range, locks and arrives. There is no roll to hit, and decoys are left out.</source>
        <translation>Si le tir est à portée, se verrouille et arrive. Il n’y a pas de jet pour toucher, et les leurres sont omis.</translation>
    </message>
    <message>
        <source>The mean hull damage of one hit. 100 destroys any ship.</source>
        <translation>Les dégâts de coque moyens d’un coup. 100 détruit tout vaisseau.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>The hull damage of the luckiest hit.</source>
        <translation>Les dégâts de coque du coup le plus chanceux.</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Par tick</translation>
    </message>
    <message>
        <source>Hull damage in 6 s, firing as often as recharge, tubes and the limit of three inbound allow.</source>
        <translation>Dégâts de coque en 6&#xa0;s, en tirant aussi souvent que le permettent la recharge, les tubes et la limite de trois projectiles en approche.</translation>
    </message>
    <message>
        <source>The mean charge that one hit takes off the shield.</source>
        <translation>La charge moyenne qu’un coup retire au bouclier.</translation>
    </message>
    <message>
        <source>To break</source>
        <translation>Pour briser</translation>
    </message>
    <message>
        <source>Hits of the mean drain that break the shield, if it does not recharge between them.</source>
        <translation>Nombre de coups moyens qui brisent le bouclier, s’il ne se recharge pas entre-temps.</translation>
    </message>
    <message>
        <source>To kill</source>
        <translation>Pour détruire</translation>
    </message>
    <message>
        <source>Hits of the mean damage that destroy the ship, if its shields stay as they are.</source>
        <translation>Nombre de coups moyens qui détruisent le vaisseau, si ses boucliers restent en l’état.</translation>
    </message>
    <message>
        <source>below %1, at the ships&apos; speeds</source>
        <translation>à moins de %1, aux vitesses des vaisseaux</translation>
    </message>
    <message>
        <source>locks</source>
        <translation>verrouillé</translation>
    </message>
    <message>
        <source>no lock</source>
        <translation>non verrouillé</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Vol</translation>
    </message>
    <message numerus="yes">
        <source>%n chance(s) for each decoy</source>
        <translation>
            <numerusform>%n chance par leurre</numerusform>
            <numerusform>%n chances par leurre</numerusform>
        </translation>
    </message>
    <message>
        <source>hits on tick %1</source>
        <translation>touche au tick %1</translation>
    </message>
    <message>
        <source>lost on tick %1</source>
        <translation>se perd au tick %1</translation>
    </message>
    <message>
        <source>Mean hull damage</source>
        <translation>Dégâts de coque moyens</translation>
    </message>
    <message>
        <source>a raised shield takes the whole beam</source>
        <translation>un bouclier levé encaisse tout le rayon</translation>
    </message>
    <message>
        <source>%1 is refused: %2</source>
        <translation>%1, commande refusée&#xa0;: %2</translation>
    </message>
    <message>
        <source>The shield of %1 takes the beam</source>
        <translation>%1&#xa0;: le bouclier encaisse le rayon</translation>
    </message>
    <message>
        <source>The beam brushes %1</source>
        <translation>Le rayon effleure %1</translation>
    </message>
    <message>
        <source>The beam hits %1: %2</source>
        <translation>Le rayon touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A torpedo hits %1: %2</source>
        <translation>Une torpille touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A missile hits %1: %2</source>
        <translation>Un missile touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The mine&apos;s blast hits %1: %2</source>
        <translation>Le souffle de la mine touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The explosion hits %1: %2</source>
        <translation>L’explosion touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The ion cannon hits %1: %2</source>
        <translation>Le canon à ions touche %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The shield of %1 is knocked out, at a charge of %2</source>
        <translation>%1&#xa0;: bouclier hors service, à une charge de %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n repair point(s)</source>
        <translation>
            <numerusform>%1 subit une avarie (%2), pour %n point de réparation</numerusform>
            <numerusform>%1 subit une avarie (%2), pour %n points de réparation</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses its %2, for %n tick(s)</source>
        <translation>
            <numerusform>%1 subit une avarie (%2), pour %n tick</numerusform>
            <numerusform>%1 subit une avarie (%2), pour %n ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is captured</source>
        <translation>La planète %1 est prise</translation>
    </message>
    <message>
        <source>The fight is won, but %1 does not change hands</source>
        <translation>Le combat est gagné, mais %1 ne change pas de mains</translation>
    </message>
    <message>
        <source>The rest are routed, and %1 holds</source>
        <translation>Les autres sont mis en déroute, et %1 tient</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 tient</translation>
    </message>
    <message>
        <source>Troops lost: %1. Defenders lost: %2. %3</source>
        <translation>Troupes perdues&#xa0;: %1. Défenseurs perdus&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Fighters lost: %1. Defenders lost: %2. %3</source>
        <translation>Chasseurs perdus&#xa0;: %1. Défenseurs perdus&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>%1 is at bearing %2, on heading %3 at speed %4</source>
        <translation>%1 est au gisement %2, cap %3, vitesse %4</translation>
    </message>
    <message>
        <source>shields up</source>
        <translation>boucliers levés</translation>
    </message>
    <message>
        <source>shields down</source>
        <translation>boucliers baissés</translation>
    </message>
    <message>
        <source>%1 is too far off to be jammed</source>
        <translation>%1 est hors de portée du brouillage</translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s)</source>
        <translation>
            <numerusform>%1 subit un brouillage de %n tick</numerusform>
            <numerusform>%1 subit un brouillage de %n ticks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is jammed for %n tick(s), at severity %2</source>
        <translation>
            <numerusform>%1 subit un brouillage de %n tick, d’intensité %2</numerusform>
            <numerusform>%1 subit un brouillage de %n ticks, d’intensité %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n point(s)</source>
        <translation>
            <numerusform>%1 gagne %n point</numerusform>
            <numerusform>%1 gagne %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gains no points</source>
        <translation>%1 ne gagne aucun point</translation>
    </message>
    <message>
        <source>%1 forfeits %2</source>
        <translation>%1 perd %2&#xa0;pt</translation>
    </message>
    <message>
        <source>%1 in cash changes hands</source>
        <translation>une somme de %1 change de mains</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>%1 lost aboard %2: %3</source>
        <translation>%1&#xa0;: %2 en perd %3</translation>
    </message>
    <message>
        <source>A decoy of %1 lures a torpedo</source>
        <translation>%1 détourne une torpille avec un leurre</translation>
    </message>
    <message>
        <source>A decoy of %1 lures a missile</source>
        <translation>%1 détourne un missile avec un leurre</translation>
    </message>
    <message>
        <source>A torpedo loses %1</source>
        <translation>Une torpille perd %1</translation>
    </message>
    <message>
        <source>A missile loses %1</source>
        <translation>Un missile perd %1</translation>
    </message>
    <message>
        <source>A mine goes off</source>
        <translation>Une mine explose</translation>
    </message>
    <message>
        <source>A mine of %1 goes off</source>
        <translation>Une mine posée par %1 explose</translation>
    </message>
    <message>
        <source>%1 is destroyed, and nobody gets the kill</source>
        <translation>%1 explose, et la victoire ne revient à personne</translation>
    </message>
    <message>
        <source>%1 is destroyed, and %2 gets the kill</source>
        <translation>%1 explose, et la victoire revient à %2</translation>
    </message>
    <message>
        <source>%1 salvaged by %2: %3 of %4</source>
        <translation>%1&#xa0;: %2 récupère %3 sur %4</translation>
    </message>
    <message>
        <source>Flown by the game</source>
        <translation>Aux mains du jeu</translation>
    </message>
    <message>
        <source>The Orders tab says how it decides.</source>
        <translation>L’onglet Ordres explique ses décisions.</translation>
    </message>
    <message>
        <source>A timed command</source>
        <translation>Une commande minutée</translation>
    </message>
    <message>
        <source>It is in the ship&apos;s list for second %1.</source>
        <translation>Elle figure dans la liste du vaisseau, à la seconde %1.</translation>
    </message>
    <message>
        <source>%1, rule %2</source>
        <translation>%1, règle %2</translation>
    </message>
    <message>
        <source>Between the game&apos;s own ships</source>
        <translation>Entre vaisseaux du jeu</translation>
    </message>
    <message>
        <source>limited by the shooter&apos;s toughness</source>
        <translation>limité par la pugnacité du tireur</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyés</translation>
    </message>
    <message>
        <source>against troops: %1, fighters: %2</source>
        <translation>contre troupes&#xa0;: %1, chasseurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>Attackers lost</source>
        <translation>Attaquants perdus</translation>
    </message>
    <message>
        <source>to both arms, with the defence&apos;s roll at %1</source>
        <translation>face aux deux armes, avec un jet de défense de %1</translation>
    </message>
    <message>
        <source>Defenders killed</source>
        <translation>Défenseurs tués</translation>
    </message>
    <message>
        <source>of the same arm, with the attack&apos;s roll at %1</source>
        <translation>de la même arme, avec un jet d’attaque de %1</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Restants</translation>
    </message>
    <message>
        <source>A capture needs more than four times the garrison, or no troops and no fighters left</source>
        <translation>Une capture exige plus de quatre fois la garnison, ou qu’il ne reste ni troupes ni chasseurs</translation>
    </message>
    <message>
        <source>A capture takes no fighters left, and fewer than 5 troops</source>
        <translation>Pour capturer, il faut qu’il ne reste aucun chasseur et moins de 5 soldats</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 before; 100 is fatal</source>
        <translation>%1 auparavant&#xa0;; 100 est fatal</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Souffle</translation>
    </message>
    <message>
        <source>Sector 0 0</source>
        <translation>Secteur 0 0</translation>
    </message>
    <message>
        <source>Nebula</source>
        <translation>Nébuleuse</translation>
    </message>
    <message>
        <source>Wormhole</source>
        <translation>Trou de ver</translation>
    </message>
    <message>
        <source>Wormhole&apos;s exit</source>
        <translation>Sortie du trou de ver</translation>
    </message>
    <message>
        <source>Edge of the galaxy</source>
        <translation>Bord de la galaxie</translation>
    </message>
    <message>
        <source>Target sector</source>
        <translation>Secteur cible</translation>
    </message>
    <message>
        <source>One-shot kill</source>
        <translation>Destruction en un tir</translation>
    </message>
    <message>
        <source>Torpedo lock</source>
        <translation>Verrouillage torpille</translation>
    </message>
    <message>
        <source>The shield of %1 breaks, at a charge of %3</source>
        <translation>%1&#xa0;: le bouclier se brise, à une charge de %3</translation>
    </message>
    <message>
        <source>The shield of %1 fails for lack of flux</source>
        <translation>%1&#xa0;: le bouclier tombe, faute de flux</translation>
    </message>
    <message>
        <source>The shield of %1 is mended, and can be raised</source>
        <translation>%1&#xa0;: le bouclier est réparé, et peut être levé</translation>
    </message>
    <message>
        <source>%1 has repaired its %3</source>
        <translation>%1 a réparé une avarie (%3)</translation>
    </message>
    <message>
        <source>%1 loads a flux pod by itself</source>
        <translation>%1 charge automatiquement une capsule de flux</translation>
    </message>
    <message>
        <source>%1 enters hyperspace</source>
        <translation>%1 passe en hyperespace</translation>
    </message>
    <message>
        <source>%1 is back in normal space</source>
        <translation>%1 revient dans l’espace normal</translation>
    </message>
    <message>
        <source>%1 brakes for lack of flux</source>
        <translation>%1 freine, faute de flux</translation>
    </message>
    <message>
        <source>Overspeed strains the drive of %1: strike %3 of 6</source>
        <translation>%1&#xa0;: la survitesse fatigue le moteur, alerte %3 sur 6</translation>
    </message>
    <message>
        <source>The drive of %1 is now rated for warp %3</source>
        <translation>%1&#xa0;: la distorsion nominale du moteur passe à %3</translation>
    </message>
    <message>
        <source>%1 is hidden by its cloak</source>
        <translation>%1 disparaît sous son occulteur</translation>
    </message>
    <message>
        <source>The cloak of %1 fails for lack of flux</source>
        <translation>%1&#xa0;: l’occulteur lâche, faute de flux</translation>
    </message>
    <message>
        <source>%1 picks up the cloaked %2 near bearing %3</source>
        <translation>%1 détecte %2, sous occultation, vers le gisement %3</translation>
    </message>
    <message>
        <source>%1 loses its lock on %2</source>
        <translation>%1 perd son verrouillage sur %2</translation>
    </message>
    <message>
        <source>%1 is warned of a mine %3 away</source>
        <translation>%1 reçoit une alerte&#xa0;: mine à %3</translation>
    </message>
    <message>
        <source>Mines set to go off at the next tick: %3</source>
        <translation>Mines réglées pour exploser au prochain tick&#xa0;: %3</translation>
    </message>
    <message>
        <source>Ships on the scan: %3</source>
        <translation>Vaisseaux sur le scan&#xa0;: %3</translation>
    </message>
    <message>
        <source>%2 has a mark %3 phaser and a mark %4 shield</source>
        <translation>%2 a un phaseur de niveau %3 et un bouclier de niveau %4</translation>
    </message>
    <message>
        <source>%2 has damage to its %3</source>
        <translation>%2 a une avarie (%3)</translation>
    </message>
    <message>
        <source>%1 has a mark %3 phaser and a mark %4 shield in this battle</source>
        <translation>Dans cette bataille, %1 a un phaseur de niveau %3 et un bouclier de niveau %4</translation>
    </message>
    <message>
        <source>The maintenance of %1 is finished</source>
        <translation>%1&#xa0;: maintenance terminée</translation>
    </message>
    <message>
        <source>The maintenance of %1 is broken off</source>
        <translation>%1&#xa0;: maintenance interrompue</translation>
    </message>
    <message>
        <source>%1 takes the supplies of %2. Its phaser is mark %3 and its shield mark %4</source>
        <translation>%1 se ravitaille sur %2. Son phaseur est de niveau %3 et son bouclier de niveau %4</translation>
    </message>
    <message>
        <source>%1 finds a secret document that names %3 of the planets of %2</source>
        <translation>%1 trouve un document secret qui révèle %3 des planètes appartenant à %2</translation>
    </message>
    <message>
        <source>%1 disconnects, and leaves the game unharmed</source>
        <translation>%1 se déconnecte, et quitte le jeu indemne</translation>
    </message>
    <message>
        <source>%1 makes %2 its quarry</source>
        <translation>%1 prend %2 en chasse</translation>
    </message>
    <message>
        <source>%1 gives up on %2</source>
        <translation>%1 renonce à poursuivre %2</translation>
    </message>
    <message>
        <source>%1 dashes off</source>
        <translation>%1 détale</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 fuit</translation>
    </message>
    <message>
        <source>%1 returns with a fresh ship, in sector %3 %4</source>
        <translation>%1 revient avec un vaisseau neuf, au secteur %3 %4</translation>
    </message>
    <message>
        <source>The match begins</source>
        <translation>Le match commence</translation>
    </message>
    <message>
        <source>The target moves to sector %3 %4</source>
        <translation>La cible passe au secteur %3 %4</translation>
    </message>
    <message>
        <source>%1 is restocked</source>
        <translation>La planète %1 est réapprovisionnée</translation>
    </message>
    <message>
        <source>%1 ends the match with a score of %3</source>
        <translation>%1 termine le match avec un score de %3</translation>
    </message>
    <message>
        <source>%1 is punished for aggression in sector 0 0</source>
        <translation>%1 subit une sanction pour agression dans le secteur 0 0</translation>
    </message>
    <message>
        <source>%1 flies into a planet</source>
        <translation>%1 percute une planète</translation>
    </message>
    <message>
        <source>%1 passes through a wormhole</source>
        <translation>%1 traverse un trou de ver</translation>
    </message>
    <message>
        <source>%1 hits the edge of the galaxy</source>
        <translation>%1 heurte le bord de la galaxie</translation>
    </message>
    <message>
        <source>Overspeed wrecks the drive of %1</source>
        <translation>%1&#xa0;: la survitesse détruit le moteur</translation>
    </message>
    <message>
        <source>%1 blows itself up</source>
        <translation>%1 s’autodétruit</translation>
    </message>
    <message>
        <source>%1 disconnects while its combat timer runs</source>
        <translation>%1 se déconnecte pendant son chrono de combat</translation>
    </message>
    <message>
        <source>this edition has no such command</source>
        <translation>cette commande n’existe pas dans cette édition</translation>
    </message>
    <message>
        <source>the ship is breaking up</source>
        <translation>le vaisseau se disloque</translation>
    </message>
    <message>
        <source>the ship is not fitted for it</source>
        <translation>le vaisseau n’est pas équipé pour cela</translation>
    </message>
    <message>
        <source>the system is broken</source>
        <translation>le système est en panne</translation>
    </message>
    <message>
        <source>it is not ready again until the next tick</source>
        <translation>il faut attendre le prochain tick</translation>
    </message>
    <message>
        <source>there are too few aboard</source>
        <translation>il y en a trop peu à bord</translation>
    </message>
    <message>
        <source>the cloak is on, or still fading</source>
        <translation>l’occultation est active, ou pas encore dissipée</translation>
    </message>
    <message>
        <source>the ship is in hyperspace</source>
        <translation>le vaisseau est en hyperespace</translation>
    </message>
    <message>
        <source>the phaser&apos;s charge is below 60</source>
        <translation>la charge du phaseur est inférieure à 60</translation>
    </message>
    <message>
        <source>there is too little flux</source>
        <translation>il n’y a pas assez de flux</translation>
    </message>
    <message>
        <source>the ship is jammed</source>
        <translation>le vaisseau est brouillé</translation>
    </message>
    <message>
        <source>there is no such contact</source>
        <translation>ce contact n’existe pas</translation>
    </message>
    <message>
        <source>the target is in sector 0 0</source>
        <translation>la cible est dans le secteur 0 0</translation>
    </message>
    <message>
        <source>the target is too far or too fast for a lock</source>
        <translation>la cible est trop loin ou trop rapide pour un verrouillage</translation>
    </message>
    <message>
        <source>three are already on their way to the target</source>
        <translation>il y en a déjà trois en route vers la cible</translation>
    </message>
    <message>
        <source>too many are out already</source>
        <translation>il y en a déjà trop dehors</translation>
    </message>
    <message>
        <source>classic needs the missile&apos;s charge</source>
        <translation>l’édition classique exige la charge du missile</translation>
    </message>
    <message>
        <source>the ship is in sector 0 0</source>
        <translation>le vaisseau est dans le secteur 0 0</translation>
    </message>
    <message>
        <source>the combat timer is running</source>
        <translation>le chrono de combat est en cours</translation>
    </message>
    <message>
        <source>that is over one and a half times the rated warp</source>
        <translation>c’est plus d’une fois et demie la distorsion nominale</translation>
    </message>
    <message>
        <source>no such planet is within 250</source>
        <translation>cette planète n’est pas à moins de 250</translation>
    </message>
    <message>
        <source>the ship is not in orbit</source>
        <translation>le vaisseau n’est pas en orbite</translation>
    </message>
    <message>
        <source>the planet is its own side&apos;s</source>
        <translation>la planète appartient à son camp</translation>
    </message>
    <message>
        <source>the planet offers no maintenance</source>
        <translation>la planète ne propose pas de maintenance</translation>
    </message>
    <message>
        <source>the password is wrong</source>
        <translation>le mot de passe est faux</translation>
    </message>
    <message>
        <source>there is too little cash</source>
        <translation>il n’y a pas assez d’argent</translation>
    </message>
    <message>
        <source>no self-destruct is running</source>
        <translation>aucune autodestruction n’est en cours</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Verrouillages</translation>
    </message>
    <message>
        <source>The target&apos;s impulse</source>
        <translation>Impulsion de la cible</translation>
    </message>
    <message>
        <source>Locks below</source>
        <translation>Verrouillage à moins de</translation>
    </message>
    <message>
        <source>Torpedo, from rest</source>
        <translation>Torpille, à l’arrêt</translation>
    </message>
    <message>
        <source>Torpedo, from impulse %1</source>
        <translation>Torpille, en impulsion %1</translation>
    </message>
    <message>
        <source>A torpedo locks below %1 with both ships at rest, below %2 with both at impulse 99, and never in hyperspace. A missile locks below %3 at any speed.</source>
        <translation>Une torpille se verrouille à moins de %1 si les deux vaisseaux sont à l’arrêt, à moins de %2 s’ils sont en impulsion 99, et jamais en hyperespace. Un missile se verrouille à moins de %3, à toute vitesse.</translation>
    </message>
    <message>
        <source>Chance to get past</source>
        <translation>Chances de passer</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 depuis %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: hits on tick %2, and each decoy gets %n chance(s).</source>
        <translation>
            <numerusform>%1&#xa0;: touche au tick %2, et chaque leurre a %n chance.</numerusform>
            <numerusform>%1&#xa0;: touche au tick %2, et chaque leurre a %n chances.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: is lost on tick %2.</source>
        <translation>%1&#xa0;: se perd au tick %2.</translation>
    </message>
    <message>
        <source>Against a ship at rest. Decoys get no chance on the tick of impact, so a close shot cannot be decoyed.</source>
        <translation>Contre un vaisseau à l’arrêt. Les leurres n’ont aucune chance au tick de l’impact&#xa0;: un tir rapproché ne peut donc pas être leurré.</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Baissés</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Levés</translation>
    </message>
    <message>
        <source>Charge at launch</source>
        <translation>Charge au lancement</translation>
    </message>
    <message>
        <source>Launched from %1. A missile loses 500 of its charge a tick, and a heavier one is slower. The heaviest costs %2 flux.</source>
        <translation>Lancé à une distance de %1. Un missile perd 500 de charge par tick, et plus il est lourd, plus il est lent. Le plus lourd coûte %2 de flux.</translation>
    </message>
    <message>
        <source>Launched from %1. A missile keeps its whole charge. The heaviest costs %2 flux.</source>
        <translation>Lancé à une distance de %1. Un missile garde toute sa charge. Le plus lourd coûte %2 de flux.</translation>
    </message>
    <message>
        <source>Distance from the mine</source>
        <translation>Distance à la mine</translation>
    </message>
    <message>
        <source>A mine goes off when its fuse ends, and strikes every ship within 10,000: friend or foe, cloaked or in hyperspace.</source>
        <translation>Une mine explose à la fin de son retard, et frappe tout vaisseau à moins de 10&#xa0;000&#xa0;: ami ou ennemi, même occulté ou en hyperespace.</translation>
    </message>
    <message>
        <source>Phaser price</source>
        <translation>Prix du phaseur</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Charge a tick</source>
        <translation>Charge par tick</translation>
    </message>
    <message>
        <source>Shield price</source>
        <translation>Prix du bouclier</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Share of a hit drained</source>
        <translation>Part drainée d’un coup</translation>
    </message>
    <message>
        <source>A refit costs the new mark&apos;s price less two thirds of the old one&apos;s, and at least 1,000.</source>
        <translation>Un remplacement coûte le prix du nouveau niveau moins les deux tiers de celui de l’ancien, et au moins 1&#xa0;000.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Base price</source>
        <translation>Prix de base</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Loadout bit</source>
        <translation>Bit d’équipement</translation>
    </message>
    <message>
        <source>Price at DAMF 100</source>
        <translation>Prix à DAMF 100</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>Phaser on bearing b, with spread f. In hyperspace, the hyper-phaser</source>
        <translation>Phaseur au gisement b, avec la dispersion f. En hyperespace, l’hyperphaseur</translation>
    </message>
    <message>
        <source>Torpedo at contact x</source>
        <translation>Torpille sur le contact x</translation>
    </message>
    <message>
        <source>Missile of charge C, which ge-next lets you leave out</source>
        <translation>Missile de charge C, facultative dans ge-next</translation>
    </message>
    <message>
        <source>Mine with a fuse of n ticks</source>
        <translation>Mine avec un retard de n ticks</translation>
    </message>
    <message>
        <source>Decoy, jammer, zipper</source>
        <translation>Leurre, brouilleur, zipper</translation>
    </message>
    <message>
        <source>Set and clear the lock</source>
        <translation>Verrouiller et déverrouiller</translation>
    </message>
    <message>
        <source>Scans, which report in the log</source>
        <translation>Scans, dont le rapport va au journal</translation>
    </message>
    <message>
        <source>Impulse and warp</source>
        <translation>Impulsion et distorsion</translation>
    </message>
    <message>
        <source>Turn by, and turn to</source>
        <translation>Virer d’un angle, et virer à un cap</translation>
    </message>
    <message>
        <source>Stop, in ge-next</source>
        <translation>Arrêt, dans ge-next</translation>
    </message>
    <message>
        <source>Orbit planet n of the sector</source>
        <translation>Orbite autour de la planète n du secteur</translation>
    </message>
    <message>
        <source>Assault with troops or fighters. ge-next takes ALL for n</source>
        <translation>Assaut avec des troupes ou des chasseurs. ge-next accepte ALL pour n</translation>
    </message>
    <message>
        <source>Maintenance, with the planet&apos;s password p if it has one</source>
        <translation>Maintenance, avec le mot de passe p de la planète si elle en a un</translation>
    </message>
    <message>
        <source>Self-destruct, and abort it</source>
        <translation>Lancer l’autodestruction, et l’annuler</translation>
    </message>
    <message>
        <source>Load a flux pod</source>
        <translation>Charger une capsule de flux</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter le jeu</translation>
    </message>
    <message>
        <source>A bearing runs from −180 to 180. A contact is its letter, or @ for the locked ship.</source>
        <translation>Un gisement va de −180 à 180. Un contact se désigne par sa lettre, ou par @ pour le vaisseau verrouillé.</translation>
    </message>
    <message>
        <source>Vulnerability</source>
        <translation>Vulnérabilité</translation>
    </message>
    <message>
        <source>× %1: 100 ÷ DAMF, and × 0.625 with armor plating</source>
        <translation>× %1&#xa0;: 100 ÷ DAMF, et × 0,625 avec le blindage</translation>
    </message>
    <message>
        <source>Through the shield</source>
        <translation>À travers le bouclier</translation>
    </message>
    <message>
        <source>On the hull</source>
        <translation>Sur la coque</translation>
    </message>
    <message>
        <source>× %1, with U = %2</source>
        <translation>× %1, avec U = %2</translation>
    </message>
    <message>
        <source>× %1, with U from 0 to 1</source>
        <translation>× %1, avec U de 0 à 1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>× (1 − %1 ÷ %2) to the power %3</source>
        <translation>× (1 − %1 ÷ %2) à la puissance %3</translation>
    </message>
    <message>
        <source>÷ (mark %1 + a roll of %2)</source>
        <translation>÷ (niveau %1 + un jet de %2)</translation>
    </message>
    <message>
        <source>÷ (mark %1 + a roll from 0 to 4)</source>
        <translation>÷ (niveau %1 + un jet de 0 à 4)</translation>
    </message>
    <message>
        <source>Spread and charge</source>
        <translation>Dispersion et charge</translation>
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
        <translation>arrondi à l’inférieur, × %1</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Into hyperspace</source>
        <translation>Vers l’hyperespace</translation>
    </message>
    <message>
        <source>× ½</source>
        <translation>× ½</translation>
    </message>
    <message>
        <source>takes mark %1 or more</source>
        <translation>exige au moins le niveau %1</translation>
    </message>
    <message>
        <source>The target&apos;s hold</source>
        <translation>Soute de la cible</translation>
    </message>
    <message>
        <source>÷ (1 + %1 tons ÷ 15,000), rounded down</source>
        <translation>÷ (1 + %1&#xa0;t ÷ 15&#xa0;000), arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>Too faint</source>
        <translation>Trop faible</translation>
    </message>
    <message>
        <source>less than 1 makes contact only</source>
        <translation>en dessous de 1, simple contact</translation>
    </message>
    <message>
        <source>Charge on arrival</source>
        <translation>Charge à l’arrivée</translation>
    </message>
    <message>
        <source>× %1 ÷ %2</source>
        <translation>× %1 ÷ %2</translation>
    </message>
    <message>
        <source>The exploding ship</source>
        <translation>Le vaisseau qui explose</translation>
    </message>
    <message>
        <source>Off the shield</source>
        <translation>Retiré du bouclier</translation>
    </message>
    <message>
        <source>a hit of %1 × (80 − 4 × mark %2) %, rounded down</source>
        <translation>un coup de %1 × (80 − 4 × niveau %2)&#xa0;%, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>Target&apos;s speed</source>
        <translation>Vitesse de la cible</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Any system</source>
        <translation>Tout système</translation>
    </message>
    <message>
        <source>Hull damage a tick</source>
        <translation>Dégâts de coque par cycle</translation>
    </message>
    <message>
        <source>For 100,000</source>
        <translation>Pour 100 000</translation>
    </message>
    <message>
        <source>Of the phaser, or of one torpedo or missile.</source>
        <translation>Du phaser, ou d’une torpille ou d’un missile.</translation>
    </message>
    <message>
        <source>Hyper-phaser, mark %1</source>
        <translation>Hyperphaser, modèle %1</translation>
    </message>
    <message>
        <source>At a range of %1 and full charge; a placed mine at its own distance. A hyper-phaser needs both ships in hyperspace, where there are no shields.</source>
        <translation>À une distance de %1 et à pleine charge&#xa0;; une mine posée, à sa propre distance. L’hyperphaseur exige que les deux vaisseaux soient en hyperespace, où il n’y a pas de boucliers.</translation>
    </message>
    <message>
        <source>Greyed lines have no ammunition, or cannot happen.</source>
        <translation>Les lignes grisées sont sans munitions, ou impossibles.</translation>
    </message>
    <message>
        <source>Seconds fought</source>
        <translation>Secondes de combat</translation>
    </message>
    <message>
        <source>The game does not limit typing speed. A captain gives a command about once in each reaction time, drawn each time from two seconds or half of it either way, so shields stay down about that long after a shot. Scans take no time, and the aim is exact unless given an error.</source>
        <translation>Le jeu ne limite pas la vitesse de frappe. Un capitaine donne environ un ordre par temps de réaction, tiré chaque fois à deux secondes ou à sa moitié près&#xa0;; les boucliers restent baissés à peu près autant après un tir. Les scans ne prennent pas de temps, et la visée est exacte sauf erreur indiquée.</translation>
    </message>
    <message>
        <source>A Cybertron makes its first decision within 8 s, and gives its mines 10 ticks. Some player is taken to be in the game.</source>
        <translation>Un Cybertron prend sa première décision dans les 8 s, et règle ses mines à 10 ticks. Un joueur est supposé présent dans le jeu.</translation>
    </message>
    <message>
        <source>A Cybertron makes its first decision within 8 s. Unless its combat timer is running, it then decides only about every 40 s.</source>
        <translation>Un Cybertron prend sa première décision dans les 8 s. Si son minuteur de combat ne tourne pas, il ne décide ensuite que toutes les 40 s environ.</translation>
    </message>
    <message>
        <source>Droids keep their course until they are attacked, and nobody starts out disliked by them. Their rules are from another revision of ge-next than the rest.</source>
        <translation>Les droïdes gardent leur cap tant qu’ils ne sont pas attaqués, et n’en veulent à personne au départ. Leurs règles viennent d’une autre révision de ge-next que le reste.</translation>
    </message>
    <message>
        <source>A droid starts at the speed that you give it. In the game it is most often under way, at up to its rated warp.</source>
        <translation>Un droïde part à la vitesse que vous lui donnez. Dans le jeu, il est le plus souvent en route, jusqu’à son warp nominal.</translation>
    </message>
    <message>
        <source>If the phaser is ready, would reach the hull or wear the shield down, and would hit no friend, fire it. Against a player, prefer the moment after their shot.</source>
        <translation>Si le phaser est prêt, atteindrait la coque ou userait le bouclier, et ne toucherait aucun ami, tirer. Contre un joueur, de préférence juste après son tir.</translation>
    </message>
    <message>
        <source>Pick the course that leads best away from all enemies, and keep to it at the rated warp.</source>
        <translation>Choisir le cap qui éloigne le mieux de tous les ennemis, et le tenir au warp nominal.</translation>
    </message>
    <message>
        <source>phaser mark %1</source>
        <translation>phaser de type %1</translation>
    </message>
    <message>
        <source>shield mark %1</source>
        <translation>bouclier de type %1</translation>
    </message>
    <message>
        <source>buy %1</source>
        <translation>acheter %1</translation>
    </message>
    <message>
        <source>About the time from one command to the next, and so how long the shields stay down after a shot. 0 is a macro.</source>
        <translation>À peu près le temps d’un ordre au suivant, donc celui où les boucliers restent baissés après un tir. 0 est une macro.</translation>
    </message>
    <message>
        <source>Shipyard</source>
        <translation>Chantier</translation>
    </message>
    <message>
        <source>Every Cybertron and Droid</source>
        <translation>Tous les Cybertrons et droïdes</translation>
    </message>
    <message>
        <source>It decides every 3 to 8 s while its combat timer runs, and is always keen.</source>
        <translation>Tant que son minuteur de combat tourne, il décide toutes les 3 à 8 s, et il est toujours ardent.</translation>
    </message>
    <message>
        <source>It decides every 7 to 12 s while its combat timer runs, and is keen one time in three, or always against over 30 kills.</source>
        <translation>Tant que son minuteur de combat tourne, il décide toutes les 7 à 12 s. Il est ardent une fois sur trois, ou toujours contre plus de 30 victoires.</translation>
    </message>
    <message>
        <source>Until it has fired or been hit, it decides only every 31 to 56 s, whoever is in range.</source>
        <translation>Tant qu’il n’a pas tiré ni été touché, il ne décide que toutes les 31 à 56 s, qui que soit à portée.</translation>
    </message>
    <message>
        <source>Jammed, it holds fire and runs straight on for minutes. Above 75 damage it flees one time in ten. Either way it may lay a mine.</source>
        <translation>Brouillé, il cesse le feu et file tout droit pendant des minutes. Au-delà de 75 de dégâts, il fuit une fois sur dix. Dans les deux cas, il peut poser une mine.</translation>
    </message>
    <message>
        <source>It never fires.</source>
        <translation>Il ne tire jamais.</translation>
    </message>
    <message>
        <source>It hunts its attacker at any range, with its beam and torpedoes, and lays mines when close.</source>
        <translation>Il chasse son attaquant à toute distance, au rayon et aux torpilles, et pose des mines de près.</translation>
    </message>
    <message>
        <source>It also turns on a player who has done its faction more than 50 damage.</source>
        <translation>Il s’en prend aussi à un joueur qui a fait plus de 50 de dégâts à sa faction.</translation>
    </message>
    <message>
        <source>It keeps its course until it is attacked. Then it calls for help and turns away, at warp once it is badly hurt.</source>
        <translation>Il garde son cap tant qu’il n’est pas attaqué. Il appelle alors à l’aide et s’éloigne, en warp s’il est très abîmé.</translation>
    </message>
    <message>
        <source>It fires only at its attacker, within 30,000, and never a missile.</source>
        <translation>Il ne tire que sur son attaquant, à moins de 30 000, et jamais de missile.</translation>
    </message>
    <message>
        <source>Once hit, it fires dead ahead every 7 to 12 s while its combat timer runs, and may swerve away once.</source>
        <translation>Une fois touché, il tire droit devant toutes les 7 à 12 s tant que son minuteur de combat tourne, et peut faire un écart, une fois.</translation>
    </message>
    <message>
        <source>%1 calls for help against %2</source>
        <translation>%1 appelle à l’aide contre %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>At full charge, against a ship like this one with its shields down.</source>
        <translation>À pleine charge, contre un vaisseau comme celui-ci, boucliers baissés.</translation>
    </message>
    <message>
        <source>The ship, its marks after the trade-in, and its stores at base prices.</source>
        <translation>Le vaisseau, ses types après reprise, et ses réserves aux prix de base.</translation>
    </message>
    <message>
        <source>Phaser at %1</source>
        <translation>Phaser à %1</translation>
    </message>
    <message>
        <source>Seconds to a full charge</source>
        <translation>Secondes pour une pleine charge</translation>
    </message>
    <message>
        <source>Regained in a tick</source>
        <translation>Regagné par tick</translation>
    </message>
    <message>
        <source>Drained by a hit of 100</source>
        <translation>Perdu sur un coup de 100</translation>
    </message>
    <message>
        <source>Hull lost to a torpedo</source>
        <translation>Coque perdue par torpille</translation>
    </message>
    <message>
        <source>On average, with the shields up.</source>
        <translation>En moyenne, boucliers levés.</translation>
    </message>
    <message>
        <source>Phaser against range</source>
        <translation>Phaser selon la distance</translation>
    </message>
    <message>
        <source>Cargo tons</source>
        <translation>Tonnes de fret</translation>
    </message>
    <message>
        <source>Credits spent</source>
        <translation>Crédits dépensés</translation>
    </message>
    <message>
        <source>It has this already, or its class cannot fit it here.</source>
        <translation>Il l’a déjà, ou sa classe ne peut pas le monter ici.</translation>
    </message>
    <message>
        <source>Top Marks</source>
        <translation>Meilleurs types</translation>
    </message>
    <message>
        <source>Fit the best phaser and shield that the class takes</source>
        <translation>Monter le meilleur phaser et le meilleur bouclier que la classe accepte</translation>
    </message>
    <message>
        <source>As New</source>
        <translation>Comme neuf</translation>
    </message>
    <message>
        <source>Go back to the outfit of a new ship</source>
        <translation>Revenir à l’équipement d’un vaisseau neuf</translation>
    </message>
</context>
<context>
    <name>empire arena mode</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
</context>
<context>
    <name>empire short</name>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Night ambush at the treeline</source>
        <translation>Embuscade de nuit à la lisière</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Garde de nuit</translation>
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
        <translation>Double aveugle&#xa0;: Bloodhound contre furtivité</translation>
    </message>
    <message>
        <source>Hunters</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>Fantômes</translation>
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
        <translation>Un TAG pour les porte-missiles, dans le brouillard</translation>
    </message>
    <message>
        <source>Armor company</source>
        <translation>Compagnie blindée</translation>
    </message>
    <message>
        <source>Raiders</source>
        <translation>Pillards</translation>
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
        <translation>Observateur et appui-feu</translation>
    </message>
    <message>
        <source>Fire lance</source>
        <translation>Lance d’appui</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>Through the dome</source>
        <translation>À travers le dôme</translation>
    </message>
    <message>
        <source>Outpost</source>
        <translation>Avant-poste</translation>
    </message>
    <message>
        <source>A race against the shipyard</source>
        <translation>Course contre le chantier spatial</translation>
    </message>
    <message>
        <source>Strike fleet</source>
        <translation>Flotte d’attaque</translation>
    </message>
    <message>
        <source>Mining world</source>
        <translation>Monde minier</translation>
    </message>
    <message>
        <source>Ambush at the ridge</source>
        <translation>Embuscade sur la crête</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Bandits</source>
        <translation>Bandits</translation>
    </message>
    <message>
        <source>Bandit chief</source>
        <translation>Chef des bandits</translation>
    </message>
    <message>
        <source>Taking droids alive</source>
        <translation>Capturer des droïdes intacts</translation>
    </message>
    <message>
        <source>Salvagers</source>
        <translation>Récupérateurs</translation>
    </message>
    <message>
        <source>Depot guard</source>
        <translation>Garde du dépôt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Votre personnage</translation>
    </message>
    <message>
        <source>Ion gunner</source>
        <translation>Tireur à ions</translation>
    </message>
    <message>
        <source>The rancor closes in</source>
        <translation>Le rancor se rapproche</translation>
    </message>
    <message>
        <source>Covering fire</source>
        <translation>Tir de couverture</translation>
    </message>
    <message>
        <source>The den</source>
        <translation>La tanière</translation>
    </message>
    <message>
        <source>Ambush from cloak</source>
        <translation>Embuscade occultée</translation>
    </message>
    <message>
        <source>Raider</source>
        <translation>Corsaire</translation>
    </message>
    <message>
        <source>Convoy</source>
        <translation>Convoi</translation>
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
        <translation>Un Destroyer face à un Cybertron</translation>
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
        <translation>Un cargo fuit derrière ses mines</translation>
    </message>
    <message>
        <source>Pirate</source>
        <translation>Pirate</translation>
    </message>
    <message>
        <source>Trader</source>
        <translation>Marchand</translation>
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
        <translation>Débarquement sous le canon à ions</translation>
    </message>
    <message>
        <source>Invaders</source>
        <translation>Envahisseurs</translation>
    </message>
    <message>
        <source>Colony</source>
        <translation>Colonie</translation>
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
        <translation>Un match d’arène aux victoires</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleus</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouges</translation>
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
        <translation>Un champ de mines, par commandes minutées</translation>
    </message>
    <message>
        <source>Sweeper</source>
        <translation>Dragueur</translation>
    </message>
    <message>
        <source>Picket</source>
        <translation>Piquet</translation>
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
        <translation>Deux alliés détruisent une flotte</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Fleeter</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Missiles first, then Deathstars</source>
        <translation>D’abord les missiles, puis les Étoiles de la mort</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Bunker</source>
        <translation>Bunker</translation>
    </message>
    <message>
        <source>Raid on a turtle</source>
        <translation>Raid sur une tortue</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>An assault on a mining colony</source>
        <translation>Assaut sur une colonie minière</translation>
    </message>
    <message>
        <source>Beachhead</source>
        <translation>Tête de pont</translation>
    </message>
    <message>
        <source>Deep Mine</source>
        <translation>Mine profonde</translation>
    </message>
    <message>
        <source>Three bases and the Borg</source>
        <translation>Trois bases et les Borgs</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Débarquement</translation>
    </message>
    <message>
        <source>Old Colony</source>
        <translation>Vieille colonie</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Ruche</translation>
    </message>
    <message>
        <source>Centaurs against a UEA raid</source>
        <translation>Des Centaurs face à un raid de l’UEA</translation>
    </message>
    <message>
        <source>Herd</source>
        <translation>Harde</translation>
    </message>
    <message>
        <source>Fort Resolve</source>
        <translation>Fort Resolve</translation>
    </message>
    <message>
        <source>Squad leader</source>
        <translation>Chef d’escouade</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Tireur d’élite</translation>
    </message>
    <message>
        <source>An evening&apos;s raiding</source>
        <translation>Une soirée de raids</translation>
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
        <translation>Et si</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>none, since the span ends before it begins; raise the second range</source>
        <translation>aucune, car la plage finit avant de commencer&#xa0;; augmentez la seconde distance</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>none of the listed weapons does any harm there</source>
        <translation>aucune des armes listées n’y fait de dégâts</translation>
    </message>
    <message>
        <source>%1 alone, for %2 a round</source>
        <translation>%1 seule, pour %2 par tour</translation>
    </message>
    <message>
        <source>%1, with %2 as secondary, for %3 a round</source>
        <translation>%1, avec %2 en secondaire, pour %3 par tour</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Par tour</translation>
    </message>
    <message>
        <source>For cost</source>
        <translation>Au prix</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Chances de toucher</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>Idéal à</translation>
    </message>
    <message>
        <source>The range at which it does most</source>
        <translation>La distance à laquelle elle fait le plus</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possédé</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Best pair for ranges %1 to %2: %3.</source>
        <translation>Meilleure paire pour les distances %1 à %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1, a stand-in</source>
        <translation>%1, un figurant</translation>
    </message>
    <message>
        <source>The other side is empty, so this is against a stand-in: %1.</source>
        <translation>L’autre camp est vide&#xa0;; ceci vaut donc contre un figurant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>What if %1 had: %2.</source>
        <translation>Si %1 avait&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 (what if)</source>
        <translation>%1 (hypothèse)</translation>
    </message>
    <message>
        <source>%1 against %2 and %3</source>
        <translation>%1 selon %2 et %3</translation>
    </message>
    <message>
        <source>Each cell has the figure and the colour of the weapon that is best there.</source>
        <translation>Chaque case a la valeur et la couleur de l’arme qui y est la meilleure.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Best of those drawn</source>
        <translation>Meilleure des tracées</translation>
    </message>
    <message numerus="yes">
        <source>Best of the %n listed</source>
        <translation>
            <numerusform>La seule listée</numerusform>
            <numerusform>Meilleure des %n listées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Heat map: %1</source>
        <translation>Carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Selon</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Usable</source>
        <translation>Utilisable</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>From range</source>
        <translation>De la distance</translation>
    </message>
    <message>
        <source>To range</source>
        <translation>À la distance</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Dégâts/tour</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>%1 levels of nesting</source>
        <translation>%1 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>%1 values in a file</source>
        <translation>%1 valeurs par fichier</translation>
    </message>
    <message>
        <source>%1 items in one list or object</source>
        <translation>%1 éléments par liste ou objet</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file in it.</source>
        <translation>%1 est un dossier. Indiquez l’un de ses fichiers.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Check the name and its permissions.</source>
        <translation>Impossible de lire %1&#xa0;: %2. Vérifiez le nom et les droits d’accès.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Check that it is the right file.</source>
        <translation>%1 dépasse la limite de %2&#xa0;Mo. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Any earlier file is unchanged. Choose another folder, or free some space.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2. Le fichier précédent, s’il existe, est intact. Choisissez un autre dossier ou libérez de l’espace.</translation>
    </message>
    <message>
        <source>%1: line %2: this is past the limit of %3. Check that it is the right file.</source>
        <translation>%1&#xa0;: ligne %2&#xa0;: la limite de %3 est dépassée. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that it is the right file.</source>
        <translation>%1 est vide. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>%1: line %2, column %3: this is not valid JSON (%4). Look for a missing comma, bracket or quotation mark just before.</source>
        <translation>%1&#xa0;: ligne %2, colonne %3&#xa0;: JSON non valide (%4). Il manque peut-être une virgule, un crochet, une accolade ou un guillemet juste avant.</translation>
    </message>
    <message>
        <source>The share code</source>
        <translation>Le code de partage</translation>
    </message>
    <message>
        <source>This plan is larger than the limit of %1 MB for a share code. Send its file instead.</source>
        <translation>Ce plan dépasse la limite de %1&#xa0;Mo d’un code de partage. Envoyez plutôt son fichier.</translation>
    </message>
    <message>
        <source>%1 holds a share code from a newer Muster. Update Muster to open it.</source>
        <translation>%1&#xa0;: ce code de partage vient d’un Muster plus récent. Mettez Muster à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1: this share code is damaged, or unpacks to more than the limit of %2 MB. Ask for the plan&apos;s file instead.</source>
        <translation>%1&#xa0;: ce code de partage est endommagé, ou dépasse la limite de %2&#xa0;Mo une fois décompressé. Demandez plutôt le fichier du plan.</translation>
    </message>
    <message>
        <source>%1: this share code is cut short or damaged. Copy all of it again.</source>
        <translation>%1&#xa0;: ce code de partage est tronqué ou endommagé. Recopiez-le en entier.</translation>
    </message>
    <message>
        <source>This code was made by a Muster with other built-in figures or settings, so the odds may differ from the sender&apos;s. The plan&apos;s file would carry them all.</source>
        <translation>Ce code vient d’un Muster dont les valeurs ou les paramètres intégrés sont différents&#xa0;: les chances peuvent différer de celles de l’expéditeur. Le fichier du plan, lui, les contiendrait tous.</translation>
    </message>
    <message>
        <source>Line %1: this XML has a document type, or is past the limit of %2 levels or %3 elements. Check that it is the right file.</source>
        <translation>Ligne %1&#xa0;: ce XML déclare un type de document, ou dépasse la limite de %2 niveaux ou de %3 éléments. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>Line %1, column %2: this is not valid XML (%3). Save the file again, whole.</source>
        <translation>Ligne %1, colonne %2&#xa0;: XML non valide (%3). Enregistrez de nouveau le fichier, en entier.</translation>
    </message>
    <message>
        <source>A plan that was open could not be brought back. It is kept in %1.
%2</source>
        <translation>Un plan qui était ouvert n’a pas pu être restauré. Il est conservé dans %1.
%2</translation>
    </message>
    <message>
        <source>Your open plans would not outlast a crash. %1</source>
        <translation>Vos plans ouverts seraient perdus en cas de plantage. %1</translation>
    </message>
    <message>
        <source>It was read as %1.</source>
        <translation>Le fichier a été lu en %1.</translation>
    </message>
    <message>
        <source>Line %1 is the first with bytes that are not UTF-8. Those were read as %2. If a name looks wrong, save the file as UTF-8.</source>
        <translation>La ligne %1 est la première dont des octets ne sont pas de l’UTF-8. Ils ont été lus en %2. Si un nom semble faux, enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>This plan is larger than the limit of %1 MB, and could not be opened again. Remove entries that it does not use.</source>
        <translation>Ce plan dépasse la limite de %1 Mo et ne pourrait pas être rouvert. Retirez les entrées qu’il n’utilise pas.</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Ce plan</translation>
    </message>
    <message>
        <source>There is nothing to export. Add some forces to the plan first.</source>
        <translation>Il n’y a rien à exporter. Ajoutez d’abord des forces au plan.</translation>
    </message>
</context>
<context>
    <name>fleet</name>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); nine in ten of them stay within the bands.</source>
        <translation>
            <numerusform>Les courbes sont les moyennes de %n bataille&#xa0;; neuf sur dix restent dans les bandes.</numerusform>
            <numerusform>Les courbes sont les moyennes de %n batailles&#xa0;; neuf sur dix restent dans les bandes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lines are the means of %n battle(s); the bands hold them all.</source>
        <translation>
            <numerusform>Les courbes viennent de %n bataille&#xa0;; les bandes la contiennent.</numerusform>
            <numerusform>Les courbes sont les moyennes de %n batailles&#xa0;; les bandes les contiennent toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Après le tour</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Cost of the units left</source>
        <translation>Coût des unités restantes</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Units left</source>
        <translation>Unités restantes</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>Share left</source>
        <translation>Part restante</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>The attackers keep %1 of their worth.</source>
        <translation>Les attaquants conservent %1 de leur valeur.</translation>
    </message>
    <message>
        <source>The defenders keep %1 of their worth.</source>
        <translation>Les défenseurs conservent %1 de leur valeur.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Victoire des attaquants</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Victoire des défenseurs</translation>
    </message>
    <message>
        <source>Draw, with both sides left</source>
        <translation>Match nul, les deux camps survivent</translation>
    </message>
    <message>
        <source>Draw, with both sides destroyed</source>
        <translation>Match nul, les deux camps sont détruits</translation>
    </message>
    <message>
        <source>Share of shots</source>
        <translation>Part des tirs</translation>
    </message>
    <message>
        <source>The chance that a shot of round 1 goes at this row. Every shot hits something.</source>
        <translation>La probabilité qu’un tir du tour 1 vise cette ligne. Tout tir touche quelque chose.</translation>
    </message>
    <message>
        <source>Damage a hit</source>
        <translation>Dégâts/coup</translation>
    </message>
    <message>
        <source>The attack after research, before the shield takes any.</source>
        <translation>L’attaque après recherches, avant absorption par le bouclier.</translation>
    </message>
    <message>
        <source>Damage a round</source>
        <translation>Dégâts/tour</translation>
    </message>
    <message>
        <source>What one shooter can expect to send at this row in round 1.</source>
        <translation>Ce qu’un tireur envoie en moyenne sur cette ligne au tour 1.</translation>
    </message>
    <message>
        <source>Shots to break</source>
        <translation>Tirs pour percer</translation>
    </message>
    <message>
        <source>The hits within one round that take a full shield to nothing.</source>
        <translation>Les coups qu’il faut, en un même tour, pour vider un bouclier plein.</translation>
    </message>
    <message>
        <source>Shots to kill</source>
        <translation>Tirs pour détruire</translation>
    </message>
    <message>
        <source>The mean number of hits within one round that destroy an undamaged unit.</source>
        <translation>Le nombre moyen de coups qu’il faut, en un même tour, pour détruire une unité intacte.</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Feu rapide</translation>
    </message>
    <message>
        <source>After a shot at this type, the shooter fires again in all but one of this many cases.</source>
        <translation>Après un tir sur ce type, le tireur tire de nouveau, sauf une fois sur ce nombre.</translation>
    </message>
    <message>
        <source>bounces</source>
        <translation>ricoche</translation>
    </message>
    <message>
        <source>kills</source>
        <translation>détruit</translation>
    </message>
    <message>
        <source>pierces</source>
        <translation>perce</translation>
    </message>
    <message>
        <source>is soaked</source>
        <translation>est absorbé</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Target&apos;s shield</source>
        <translation>Bouclier de la cible</translation>
    </message>
    <message>
        <source>Target&apos;s hull</source>
        <translation>Coque de la cible</translation>
    </message>
    <message>
        <source>On a full shield</source>
        <translation>Sur un bouclier plein</translation>
    </message>
    <message>
        <source>%1 of it is too weak to count</source>
        <translation>%1 du bouclier&#xa0;: trop faible pour compter</translation>
    </message>
    <message>
        <source>what gets through to the hull</source>
        <translation>ce qui atteint la coque</translation>
    </message>
    <message>
        <source>%1 of it, in whole steps</source>
        <translation>%1 du bouclier, par paliers entiers</translation>
    </message>
    <message>
        <source>soaked whole</source>
        <translation>entièrement absorbé</translation>
    </message>
    <message>
        <source>Exact, for undamaged units in round 1. Shields are refilled every round.</source>
        <translation>Exact, pour des unités intactes au tour 1. Les boucliers se rechargent à chaque tour.</translation>
    </message>
    <message>
        <source>First hit</source>
        <translation>Premier coup</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1&#xa0;: %2 contre %3</translation>
    </message>
    <message>
        <source>its %1 among all their units</source>
        <translation>ses %1 parmi toutes les unités adverses</translation>
    </message>
    <message>
        <source>Shots a round</source>
        <translation>Tirs par tour</translation>
    </message>
    <message>
        <source>with rapid fire, at this mix</source>
        <translation>avec feu rapide, face à cette composition</translation>
    </message>
    <message>
        <source>all within one round</source>
        <translation>tous dans le même tour</translation>
    </message>
    <message>
        <source>attack × shots × share</source>
        <translation>attaque × tirs × part</translation>
    </message>
    <message>
        <source>the mean, with explosions below 70 % hull</source>
        <translation>la moyenne, avec les explosions sous 70&#xa0;% de coque</translation>
    </message>
    <message>
        <source>Fires again</source>
        <translation>Tire de nouveau</translation>
    </message>
    <message>
        <source>after a shot at this type</source>
        <translation>après un tir sur ce type</translation>
    </message>
    <message>
        <source>Hits to kill</source>
        <translation>Coups pour détruire</translation>
    </message>
    <message>
        <source>The units of this battle get into more different states than fit in memory. Merge fleets that have nearly the same research, or divide every count by ten.</source>
        <translation>Les unités de cette bataille passent par plus d’états différents que la mémoire n’en peut contenir. Fusionnez les flottes aux recherches presque identiques, ou divisez tous les nombres par dix.</translation>
    </message>
    <message>
        <source>%1 is already a wreck</source>
        <translation>%1 est déjà une épave</translation>
    </message>
    <message>
        <source>%1 has %2 hull left</source>
        <translation>%1 garde %2 de coque</translation>
    </message>
    <message>
        <source>%1 explodes</source>
        <translation>%1 explose</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 vole en éclats</translation>
    </message>
    <message>
        <source>It bounces off %1</source>
        <translation>Le tir ricoche sur %1</translation>
    </message>
    <message>
        <source>The shield of %1 holds</source>
        <translation>%1&#xa0;: le bouclier tient</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>anéanti</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Each stack&apos;s fire</source>
        <translation>Tirs de chaque pile</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Volleys that bounce</source>
        <translation>Salves qui ricochent</translation>
    </message>
    <message>
        <source>Single shots</source>
        <translation>Tirs isolés</translation>
    </message>
    <message>
        <source>Each side&apos;s totals</source>
        <translation>Totaux de chaque camp</translation>
    </message>
    <message>
        <source>Losses before round 1</source>
        <translation>Pertes avant le tour 1</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Détruits</translation>
    </message>
    <message>
        <source>Round %1: %2 against %3</source>
        <translation>Tour %1&#xa0;: %2 contre %3</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>bounce off %1</source>
        <translation>ricochent sur %1</translation>
    </message>
    <message>
        <source>All attackers</source>
        <translation>Tous les attaquants</translation>
    </message>
    <message>
        <source>All defenders</source>
        <translation>Tous les défenseurs</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Their attack in all</source>
        <translation>Leur attaque totale</translation>
    </message>
    <message>
        <source>Soaked by shields</source>
        <translation>Absorbé par les boucliers</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruits</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Gaspillés</translation>
    </message>
    <message>
        <source>a unit killed this round still draws fire</source>
        <translation>une unité détruite pendant ce tour attire encore les tirs</translation>
    </message>
    <message>
        <source>Shield left</source>
        <translation>Bouclier restant</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Hull left</source>
        <translation>Coque restante</translation>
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
        <translation>sous 70&#xa0;% de coque&#xa0;: probabilité de %1</translation>
    </message>
    <message>
        <source>Metal</source>
        <translation>Métal</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>Cristal</translation>
    </message>
    <message>
        <source>Deuterium</source>
        <translation>Deutérium</translation>
    </message>
    <message>
        <source>Most on a planet</source>
        <translation>Max. par planète</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>illimité</translation>
    </message>
    <message>
        <source>A resource</source>
        <translation>Une ressource</translation>
    </message>
    <message>
        <source>For the cost of a fleet, in the list and in advice. Loot and profit count every resource alike.</source>
        <translation>Pour le coût d’une flotte, dans la liste et les conseils. Le butin et le profit comptent toutes les ressources à égalité.</translation>
    </message>
    <message>
        <source>Worth of each resource</source>
        <translation>Valeur de chaque ressource</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Add Fleet</source>
        <translation>Ajouter une flotte</translation>
    </message>
    <message>
        <source>Fleets</source>
        <translation>Flottes</translation>
    </message>
    <message>
        <source>Next Wave</source>
        <translation>Vague suivante</translation>
    </message>
    <message>
        <source>A planet can have at most %1. Lower the count.</source>
        <translation>Une planète peut en avoir %1 au plus. Réduisez le nombre.</translation>
    </message>
    <message>
        <source>Only the first defender owns the planet, so these resources are not looted. Move them there.</source>
        <translation>Seul le premier défenseur possède la planète&#xa0;: ces ressources ne sont donc pas pillées. Transférez-les chez lui.</translation>
    </message>
    <message>
        <source>attack %1, shield %2, hull %3</source>
        <translation>attaque %1, bouclier %2, coque %3</translation>
    </message>
    <message>
        <source>With research, its attack, shield or hull is above the limit of %1. Lower it.</source>
        <translation>Avec les recherches, son attaque, son bouclier ou sa coque dépasse la limite de %1. Baissez cette valeur.</translation>
    </message>
    <message>
        <source>A side can have at most %1 units in %2 rows. Remove some.</source>
        <translation>Un camp compte au plus %1 unités sur %2 lignes. Supprimez-en.</translation>
    </message>
    <message>
        <source>The costs or holds of all units come to more than %1. Lower them.</source>
        <translation>Le total des coûts ou des soutes de toutes les unités dépasse %1. Baissez-les.</translation>
    </message>
    <message>
        <source>Not in the attack: %1.</source>
        <translation>Hors de l’attaque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not in the attack: %1. Add a ship that is.</source>
        <translation>Hors de l’attaque&#xa0;: %1. Ajoutez un vaisseau qui y participe.</translation>
    </message>
    <message>
        <source>Hangar</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Toute sorte</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Worth destroyed for 1,000</source>
        <translation>Valeur détruite pour 1 000</translation>
    </message>
    <message>
        <source>After the research of the shooter&apos;s own fleet.</source>
        <translation>Avec la recherche de la flotte du tireur.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>Against the target.</source>
        <translation>Contre la cible.</translation>
    </message>
    <message>
        <source>Count the debris</source>
        <translation>Compter les débris</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Debris</source>
        <translation>Débris</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Profit</translation>
    </message>
    <message>
        <source>Fleet slots</source>
        <translation>Slots de flotte</translation>
    </message>
    <message>
        <source>How many missions you can fly at once.</source>
        <translation>Le nombre de missions que vous pouvez mener à la fois.</translation>
    </message>
    <message>
        <source>Targets are ranked as if you harvested every field, at no cost.</source>
        <translation>Les cibles sont classées comme si vous recycliez chaque champ, sans frais.</translation>
    </message>
    <message>
        <source>Raid</source>
        <translation>Raid</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>%1 with all the debris</source>
        <translation>%1 avec tous les débris</translation>
    </message>
    <message>
        <source>Stays behind</source>
        <translation>Reste sur place</translation>
    </message>
    <message>
        <source>of %1 on offer</source>
        <translation>sur %1 à prendre</translation>
    </message>
    <message>
        <source>Your losses</source>
        <translation>Vos pertes</translation>
    </message>
    <message>
        <source>theirs: %1</source>
        <translation>les leurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Flight, one way</source>
        <translation>Vol, aller simple</translation>
    </message>
    <message>
        <source>%1 profit an hour</source>
        <translation>%1 de profit par heure</translation>
    </message>
    <message>
        <source>Only defenders can deny a profit, so the attackers aim to win. Choose another side or objective.</source>
        <translation>Seuls les défenseurs peuvent priver de profit&#xa0;: les attaquants visent donc la victoire. Choisissez un autre camp ou un autre but.</translation>
    </message>
</context>
<context>
    <name>forms</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Edit the type&apos;s figures</source>
        <translation>Modifier les valeurs du type</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Plan name</source>
        <translation>Nom du plan</translation>
    </message>
    <message>
        <source>%1, rules of %2.</source>
        <translation>%1, règles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>≈ This is an estimate, not the game&apos;s figure.</source>
        <translation>≈ C’est une estimation, non la valeur du jeu.</translation>
    </message>
    <message>
        <source>Set for this row only. Clear it to follow the type again.</source>
        <translation>Défini pour cette ligne seulement. Effacez pour reprendre la valeur du type.</translation>
    </message>
    <message>
        <source>Until then the last sound list counts.</source>
        <translation>En attendant, c’est la dernière liste correcte qui compte.</translation>
    </message>
    <message>
        <source>%1 selected. An edit here changes each that has the field.</source>
        <translation>%1 sélectionnés. Une modification ici vaut pour tous ceux qui ont ce champ.</translation>
    </message>
    <message>
        <source>Copy Cells</source>
        <translation>Copier les cellules</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Coller les cellules</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Vider les cellules</translation>
    </message>
    <message>
        <source>What is typed fills every selected cell. Cells can be pasted from a spreadsheet.</source>
        <translation>La saisie remplit toutes les cellules sélectionnées. On peut coller des cellules d’un tableur.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There is no cell for %1, so nothing was pasted.</source>
        <translation>Il n’y a pas de cellule pour %1&#xa0;: rien n’a été collé.</translation>
    </message>
</context>
<context>
    <name>gear</name>
    <message>
        <source>aim better by %1</source>
        <translation>vise mieux de %1</translation>
    </message>
    <message>
        <source>aim worse by %1</source>
        <translation>vise moins bien de %1</translation>
    </message>
    <message>
        <source>indirect fire better by %1</source>
        <translation>tir indirect meilleur de %1</translation>
    </message>
    <message>
        <source>indirect fire worse by %1</source>
        <translation>tir indirect moins bon de %1</translation>
    </message>
    <message>
        <source>aim at long range better by %1</source>
        <translation>vise mieux de %1 à longue portée</translation>
    </message>
    <message>
        <source>aim at long range worse by %1</source>
        <translation>vise moins bien de %1 à longue portée</translation>
    </message>
    <message>
        <source>easier to hit by %1</source>
        <translation>plus facile à toucher de %1</translation>
    </message>
    <message>
        <source>harder to hit by %1</source>
        <translation>plus dur à toucher de %1</translation>
    </message>
    <message>
        <source>easier to hit directly by %1</source>
        <translation>plus facile à toucher en direct de %1</translation>
    </message>
    <message>
        <source>harder to hit directly by %1</source>
        <translation>plus dur à toucher en direct de %1</translation>
    </message>
    <message>
        <source>easier to strike by %1</source>
        <translation>plus facile à frapper de %1</translation>
    </message>
    <message>
        <source>harder to strike by %1</source>
        <translation>plus dur à frapper de %1</translation>
    </message>
    <message>
        <source>easier for missiles by %1</source>
        <translation>plus facile de %1 pour les missiles</translation>
    </message>
    <message>
        <source>harder for missiles by %1</source>
        <translation>plus dur de %1 pour les missiles</translation>
    </message>
    <message>
        <source>acts earlier by %1</source>
        <translation>agit plus tôt de %1</translation>
    </message>
    <message>
        <source>acts later by %1</source>
        <translation>agit plus tard de %1</translation>
    </message>
    <message>
        <source>a single weapon ignores guard</source>
        <translation>une arme seule ignore la protection</translation>
    </message>
    <message>
        <source>safe from indirect fire</source>
        <translation>à l’abri du tir indirect</translation>
    </message>
    <message>
        <source>can strip a stealth charge</source>
        <translation>peut ôter une charge de furtivité</translation>
    </message>
    <message>
        <source>sees at night as by day</source>
        <translation>voit de nuit comme de jour</translation>
    </message>
    <message>
        <source>shares what it sees</source>
        <translation>partage ce qu’il voit</translation>
    </message>
    <message>
        <source>zoom reaches %1</source>
        <translation>le zoom porte à %1</translation>
    </message>
    <message>
        <source>zoom changes a shot by %1 to %2</source>
        <translation>le zoom modifie un tir de %1 à %2</translation>
    </message>
    <message>
        <source>aim better by %1 for each %2 heat of the target</source>
        <translation>vise mieux de %1 par %2 de chaleur de la cible</translation>
    </message>
    <message>
        <source>signature %1, and %2 to %3 to be hit at range</source>
        <translation>signature %1, et de %2 à %3 pour être touché à distance</translation>
    </message>
    <message>
        <source>while it stands still, visibility %1 and harder to hit by %2</source>
        <translation>à l’arrêt, visibilité %1 et plus dur à toucher de %2</translation>
    </message>
    <message>
        <source>signature %1, and easier to hit by %2</source>
        <translation>signature %1, et plus facile à toucher de %2</translation>
    </message>
    <message>
        <source>sight %1</source>
        <translation>vue %1</translation>
    </message>
    <message>
        <source>sight %1 m</source>
        <translation>vue %1 m</translation>
    </message>
    <message>
        <source>visibility %1</source>
        <translation>visibilité %1</translation>
    </message>
    <message>
        <source>sensor range %1</source>
        <translation>portée des capteurs %1</translation>
    </message>
    <message>
        <source>sensor range %1 m</source>
        <translation>portée des capteurs %1 m</translation>
    </message>
    <message>
        <source>signature %1</source>
        <translation>signature %1</translation>
    </message>
    <message>
        <source>called shots %1</source>
        <translation>tirs ciblés %1</translation>
    </message>
    <message>
        <source>most evasion %1</source>
        <translation>esquive maximale %1</translation>
    </message>
    <message>
        <source>cooling %1</source>
        <translation>dissipation %1</translation>
    </message>
    <message>
        <source>overheats at %1</source>
        <translation>surchauffe à %1</translation>
    </message>
    <message>
        <source>shuts down at %1</source>
        <translation>s’arrête à %1</translation>
    </message>
    <message>
        <source>injuries endured %1</source>
        <translation>blessures supportées %1</translation>
    </message>
    <message>
        <source>instability taken %1</source>
        <translation>instabilité subie %1</translation>
    </message>
    <message>
        <source>stability %1</source>
        <translation>stabilité %1</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>marche %1</translation>
    </message>
    <message>
        <source>sprint %1</source>
        <translation>sprint %1</translation>
    </message>
    <message>
        <source>factor on a jump %1</source>
        <translation>facteur de saut %1</translation>
    </message>
    <message>
        <source>morale %1, which plays no part here</source>
        <translation>moral %1, sans effet ici</translation>
    </message>
    <message>
        <source>stealth charges %1</source>
        <translation>charges de furtivité %1</translation>
    </message>
    <message>
        <source>damage taken %1</source>
        <translation>dégâts subis %1</translation>
    </message>
    <message>
        <source>energy damage taken %1</source>
        <translation>dégâts d’énergie subis %1</translation>
    </message>
    <message>
        <source>ballistic damage taken %1</source>
        <translation>dégâts balistiques subis %1</translation>
    </message>
    <message>
        <source>missile damage taken %1</source>
        <translation>dégâts de missiles subis %1</translation>
    </message>
    <message>
        <source>heat in each activation %1</source>
        <translation>chaleur par activation %1</translation>
    </message>
    <message>
        <source>own damage in a death from above %1</source>
        <translation>dégâts subis en retombant du ciel %1</translation>
    </message>
    <message>
        <source>ECM shield %1</source>
        <translation>écran ECM %1</translation>
    </message>
    <message>
        <source>jamming %1</source>
        <translation>brouillage %1</translation>
    </message>
    <message>
        <source>sees through ECM and stealth %1</source>
        <translation>perce l’ECM et la furtivité %1</translation>
    </message>
    <message>
        <source>sensor checks %1</source>
        <translation>tests de capteurs %1</translation>
    </message>
    <message>
        <source>shows on sensors %1</source>
        <translation>apparaît aux capteurs %1</translation>
    </message>
    <message>
        <source>heat %1</source>
        <translation>chaleur %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>dégâts %1</translation>
    </message>
    <message>
        <source>instability dealt %1</source>
        <translation>instabilité infligée %1</translation>
    </message>
    <message>
        <source>critical hits %1</source>
        <translation>coups critiques %1</translation>
    </message>
    <message>
        <source>share more damage after a jump %1</source>
        <translation>part de dégâts en plus après un saut %1</translation>
    </message>
    <message>
        <source>long range %1 m</source>
        <translation>longue portée %1 m</translation>
    </message>
    <message>
        <source>maximum range %1 m</source>
        <translation>portée maximale %1 m</translation>
    </message>
    <message>
        <source>clustering %1</source>
        <translation>groupement %1</translation>
    </message>
    <message>
        <source>evasion ignored %1</source>
        <translation>esquive ignorée %1</translation>
    </message>
    <message>
        <source>recoil %1</source>
        <translation>recul %1</translation>
    </message>
    <message>
        <source>for a unit that it hits: %1</source>
        <translation>pour une unité touchée&#xa0;: %1</translation>
    </message>
    <message>
        <source>for the lance: %1</source>
        <translation>pour la lance&#xa0;: %1</translation>
    </message>
    <message>
        <source>for enemies within %2: %1</source>
        <translation>pour les ennemis à moins de %2&#xa0;: %1</translation>
    </message>
    <message>
        <source>for allies within %2: %1</source>
        <translation>pour les alliés à moins de %2&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>As their Kind says</source>
        <translation>Selon leur catégorie</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>As the figures show</source>
        <translation>D’après les valeurs</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Point&#xa0;: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Virgule&#xa0;: 1.234,5</translation>
    </message>
    <message>
        <source>Pass it over</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Your catalogue → this plan</source>
        <translation>Votre catalogue → ce plan</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 takes no part in ground combat, and was passed over.</source>
        <translation>Élément ignoré, car sans rôle dans le combat au sol&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 Set it by editing the entry.</source>
        <translation>%1&#xa0;: %2 Corrigez cela en modifiant la fiche.</translation>
    </message>
    <message>
        <source>%1 has the weapon %2. Import the reply for that type with it.</source>
        <translation>%1 a l’arme %2. Importez en même temps la réponse pour ce type.</translation>
    </message>
    <message>
        <source>%1 has no type, and was passed over.</source>
        <translation>Élément ignoré, car sans type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is dead or wrecked, and stays on the bench.</source>
        <translation>%1&#xa0;: unité morte ou détruite, laissée en réserve.</translation>
    </message>
    <message>
        <source>%1 holds %2. The reply does not say in which slot, so check it.</source>
        <translation>%1 tient %2. La réponse ne précise pas l’emplacement&#xa0;: vérifiez-le.</translation>
    </message>
    <message>
        <source>Nothing in it was recognised. Give %1.</source>
        <translation>Rien n’y a été reconnu. Fournissez %1.</translation>
    </message>
    <message>
        <source>This reply describes no type and no unit. A list of types has only names: save the reply for each one.</source>
        <translation>Cette réponse ne décrit aucun type ni aucune unité. Une liste de types ne contient que des noms&#xa0;: enregistrez la réponse pour chacun d’eux.</translation>
    </message>
    <message>
        <source>a saved reply of the game&apos;s API, as JSON or XML</source>
        <translation>une réponse de l’API du jeu, enregistrée en JSON ou en XML</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files. Import its folders one by one.</source>
        <translation>%1 dépasse la limite de %2 fichiers. Importez ses dossiers un par un.</translation>
    </message>
    <message>
        <source>This folder has no files named %1.</source>
        <translation>Ce dossier ne contient aucun fichier nommé %1.</translation>
    </message>
    <message>
        <source>These files hold more than the limit of %1 MB. Import them in parts.</source>
        <translation>Ces fichiers dépassent la limite de %1&#xa0;Mo. Importez-les en plusieurs fois.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>%1, in place of its present rows</source>
        <translation>%1, à la place de ses lignes actuelles</translation>
    </message>
    <message>
        <source>Set to its default, %1</source>
        <translation>Remis à sa valeur par défaut, %1</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>Réglé sur %1</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>In part</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>%1 is confirmed</source>
        <translation>%1&#xa0;: valeur confirmée</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouts</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>File or entry</source>
        <translation>Fichier ou fiche</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Wholly</source>
        <translation>En entier</translation>
    </message>
    <message>
        <source>%1: %2 added, %3 changed, %4 the same, %5 skipped wholly or in part</source>
        <translation>%1 – ajouts&#xa0;: %2, modifications&#xa0;: %3, sans changement&#xa0;: %4, omissions totales ou partielles&#xa0;: %5</translation>
    </message>
    <message>
        <source>The catalogue has an entry of this name that is of the kind “%1”. Rename one of them.</source>
        <translation>Le catalogue a déjà une fiche de ce nom, dans la catégorie «&#xa0;%1&#xa0;». Renommez l’une des deux.</translation>
    </message>
    <message>
        <source>a table with a header, such as Name and some figures, or Type and Count</source>
        <translation>un tableau avec un en-tête, par exemple Nom et quelques valeurs, ou Type et Nombre</translation>
    </message>
    <message>
        <source>%1; or %2</source>
        <translation>%1&#xa0;; ou %2</translation>
    </message>
    <message>
        <source>The game&apos;s server answered with the error %1, and sent no report. Ask for it again, or copy the report&apos;s text.</source>
        <translation>Le serveur du jeu a répondu par l’erreur %1, sans envoyer de rapport. Redemandez-le, ou copiez le texte du rapport.</translation>
    </message>
    <message>
        <source>line %1: this is not valid XML (%2). Save the file again from the game&apos;s server.</source>
        <translation>ligne %1&#xa0;: XML non valide (%2). Enregistrez de nouveau le fichier depuis le serveur du jeu.</translation>
    </message>
    <message>
        <source>This is a report&apos;s API key. It holds no figures, and only the game&apos;s server can turn it into any. Copy the text of the report instead.</source>
        <translation>Ceci est la clé API d’un rapport. Elle ne contient aucune valeur, et seul le serveur du jeu peut en tirer. Copiez plutôt le texte du rapport.</translation>
    </message>
    <message>
        <source>id %1</source>
        <translation>id %1</translation>
    </message>
    <message>
        <source>a second count of %1</source>
        <translation>un second nombre pour %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1 opens a quotation that is never closed. Add the missing mark.</source>
        <translation>La ligne %1 ouvre un guillemet qui n’est jamais fermé. Ajoutez celui qui manque.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 was taken for a caption or a total.</source>
        <translation>Texte pris pour une légende ou un total&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has %1 cells, and the header has %2. Put quotation marks round any cell that holds the separator.</source>
        <translation>Elle a %1 cellules, et l’en-tête %2. Mettez entre guillemets toute cellule qui contient le séparateur.</translation>
    </message>
    <message>
        <source>It has figures but no name. Add one, or remove the line.</source>
        <translation>Elle a des valeurs, mais pas de nom. Ajoutez-en un, ou supprimez la ligne.</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 rows or %2 cells. Import it in parts.</source>
        <translation>Le tableau dépasse la limite de %1 lignes ou de %2 cellules. Importez-le en plusieurs fois.</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 columns. Remove those that are not needed.</source>
        <translation>La ligne %1 dépasse la limite de %2 colonnes. Supprimez celles qui sont inutiles.</translation>
    </message>
    <message>
        <source>No header was found. A catalogue needs a column headed Name and one for a figure; a roster needs Type and Count.</source>
        <translation>Aucun en-tête trouvé. Un catalogue demande une colonne Nom et une colonne de valeurs&#xa0;; des effectifs demandent Type et Nombre.</translation>
    </message>
    <message>
        <source>These columns were passed over: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 have no %2, so that column was passed over for them.</source>
        <translation>La catégorie «&#xa0;%1&#xa0;» n’a pas de champ %2&#xa0;: cette colonne a été ignorée pour elle.</translation>
    </message>
    <message>
        <source>Line %1 gives other figures under this name. Rename or remove one.</source>
        <translation>La ligne %1 donne d’autres valeurs sous ce nom. Renommez ou supprimez l’une des deux.</translation>
    </message>
    <message>
        <source>Its columns fit several kinds, and new entries were taken to be %1. A column headed Kind settles it.</source>
        <translation>Ses colonnes conviennent à plusieurs catégories&#xa0;; les nouvelles fiches ont été rangées dans «&#xa0;%1&#xa0;». Une colonne Catégorie lève le doute.</translation>
    </message>
    <message>
        <source>The kind cannot be %1. Use one of: %2.</source>
        <translation>La catégorie ne peut pas valoir %1. Valeurs possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 groups or %3 rows. Give like units one row with a count.</source>
        <translation>%1 dépasse la limite de %2 groupes ou de %3 lignes. Réunissez les unités identiques sur une ligne, avec leur nombre.</translation>
    </message>
    <message>
        <source>It has no table. Check that it is the right file.</source>
        <translation>Aucun tableau ne s’y trouve. Vérifiez que c’est le bon fichier.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Estimated fields</source>
        <translation>Champs estimés</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Equipment: %1</source>
        <translation>Équipement&#xa0;: %1</translation>
    </message>
    <message>
        <source>This workbook is damaged, has a password, or is not in the .xlsx format. Save it again as .xlsx or CSV.</source>
        <translation>Ce classeur est endommagé, protégé par un mot de passe ou dans un autre format que .xlsx. Enregistrez-le de nouveau en .xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>This workbook has more than the limit of %1 sheets. Remove those that are not needed.</source>
        <translation>Ce classeur dépasse la limite de %1 feuilles. Supprimez celles qui sont inutiles.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of %1 MB or %2 cells. Import its sheets one by one, as CSV.</source>
        <translation>Une fois décompressé, ce classeur dépasse la limite de %1&#xa0;Mo ou de %2 cellules. Importez ses feuilles une par une, en CSV.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more such remark(s).</source>
        <translation>
            <numerusform>… et %n autre remarque de ce genre.</numerusform>
            <numerusform>… et %n autres remarques de ce genre.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attacks, since you defend. What cannot leave it is benched: %2.</source>
        <translation>%1 attaque, puisque vous défendez. Ce qui ne peut pas en partir est en réserve&#xa0;: %2.</translation>
    </message>
    <message>
        <source>one of its lists has %1 units, where its own total says %2. Check the counts.</source>
        <translation>une de ses listes compte %1 unités, alors que son total indique %2. Vérifiez les nombres.</translation>
    </message>
    <message>
        <source>what it says of the spy (%1) is not applied to your fleet.</source>
        <translation>ce qu’il dit de l’espion (%1) n’est pas appliqué à votre flotte.</translation>
    </message>
    <message>
        <source>its levels were taken as researched, and its classes add %1. If the link has them in already, tick “Levels already include class bonuses”.</source>
        <translation>ses niveaux sont lus comme recherchés, et ses classes en ajoutent %1. Si le lien les inclut déjà, cochez «&#xa0;Niveaux avec bonus de classe inclus&#xa0;».</translation>
    </message>
    <message>
        <source>its levels were taken to include the %1 that its classes add. If they do not, untick “Levels already include class bonuses”.</source>
        <translation>ses niveaux sont lus comme incluant les %1 de ses classes. Sinon, décochez «&#xa0;Niveaux avec bonus de classe inclus&#xa0;».</translation>
    </message>
    <message>
        <source>This is the notice of a foreign probe, and holds no figures. Give an espionage report.</source>
        <translation>C’est l’avis d’une sonde étrangère, sans aucun chiffre. Donnez un rapport d’espionnage.</translation>
    </message>
    <message>
        <source>This says that contact with a fleet was lost, and holds no figures. Give an espionage report.</source>
        <translation>Ce message signale la perte de contact avec une flotte, sans aucun chiffre. Donnez un rapport d’espionnage.</translation>
    </message>
    <message>
        <source>This is someone else&apos;s scan of your own planet. Give an espionage report of the target.</source>
        <translation>C’est l’espionnage de votre planète par un autre joueur. Donnez un rapport d’espionnage de la cible.</translation>
    </message>
    <message>
        <source>This espionage report ends before its resources. Copy the whole of it.</source>
        <translation>Ce rapport d’espionnage s’arrête avant les ressources. Copiez-le en entier.</translation>
    </message>
    <message>
        <source>This is one of the game&apos;s other messages. Give an espionage report.</source>
        <translation>C’est un autre message du jeu. Donnez un rapport d’espionnage.</translation>
    </message>
    <message>
        <source>the ships under repair do not fight, and are left out.</source>
        <translation>les vaisseaux en réparation ne combattent pas et sont ignorés.</translation>
    </message>
    <message numerus="yes">
        <source>%n message(s) held no scan of a target:</source>
        <translation>
            <numerusform>%n message ne contenait aucun espionnage de cible&#xa0;:</numerusform>
            <numerusform>%n messages ne contenaient aucun espionnage de cible&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>the bonus %1 of id %2</source>
        <translation>le bonus %1 de l’identifiant %2</translation>
    </message>
    <message>
        <source>its lifeform bonus to the Space Dock is not used, so the wreck field may be larger.</source>
        <translation>son bonus de forme de vie au Dock spatial n’est pas utilisé&#xa0;: le champ d’épaves peut être plus grand.</translation>
    </message>
    <message>
        <source>its lifeform bonus that hides resources is not used, so the loot may be smaller.</source>
        <translation>son bonus de forme de vie qui cache des ressources n’est pas utilisé&#xa0;: le butin peut être moindre.</translation>
    </message>
    <message>
        <source>not recognised, and left out: %1.</source>
        <translation>éléments non reconnus et ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>no level is given for: %1. Enter any that is not 0.</source>
        <translation>aucun niveau n’est donné pour&#xa0;: %1. Saisissez ceux qui ne valent pas 0.</translation>
    </message>
    <message>
        <source>the missiles in its silo (%1) are not launched. Type in any that you will fire.</source>
        <translation>les missiles de son silo (%1) ne sont pas lancés. Saisissez ceux que vous tirerez.</translation>
    </message>
    <message>
        <source>its recycling building (level %1) takes a share of the debris that is not given. Enter it under Recycling.</source>
        <translation>son bâtiment de recyclage (niveau %1) prend une part des débris qui n’est pas donnée. Saisissez-la sous Recyclage.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>its resources come to %1, where its own total says %2. Check them.</source>
        <translation>ses ressources font %1, alors que son total indique %2. Vérifiez-les.</translation>
    </message>
    <message>
        <source>the list shows only that its fleet is worth %1. Copy the whole report for the units.</source>
        <translation>la liste indique seulement que sa flotte vaut %1. Copiez le rapport entier pour avoir les unités.</translation>
    </message>
    <message>
        <source>the list shows only that its defence is worth %1. Copy the whole report for the units.</source>
        <translation>la liste indique seulement que sa défense vaut %1. Copiez le rapport entier pour avoir les unités.</translation>
    </message>
    <message>
        <source>newer reports leave out an empty section. This scan saw the research, so what is marked as not seen is probably empty.</source>
        <translation>les rapports récents omettent les sections vides. Cet espionnage a révélé les recherches&#xa0;: ce qui est marqué «&#xa0;Non vu&#xa0;» est donc sans doute vide.</translation>
    </message>
    <message>
        <source>the report shortens its large figures, so the true ones may be a little higher.</source>
        <translation>le rapport abrège les grands nombres&#xa0;; les vrais peuvent être un peu plus élevés.</translation>
    </message>
    <message>
        <source>taken for a planet, since nothing shows whether it is a moon.</source>
        <translation>lu comme une planète, car rien n’indique si c’est une lune.</translation>
    </message>
    <message>
        <source>the report gives no share of the loot. The player is a bandit, so 100 % was taken.</source>
        <translation>le rapport ne donne pas la part de butin. Le joueur est un bandit&#xa0;: 100&#xa0;% a été retenu.</translation>
    </message>
    <message>
        <source>the report gives no share of the loot. The target is honourable, so 75 % was taken.</source>
        <translation>le rapport ne donne pas la part de butin. La cible est honorable&#xa0;: 75&#xa0;% a été retenu.</translation>
    </message>
    <message>
        <source>In this universe flights skip empty or inactive systems. Enter how many lie on the way under Skipped systems.</source>
        <translation>Dans cet univers, les vols ignorent les systèmes vides ou inactifs. Saisissez leur nombre sur le trajet sous «&#xa0;Systèmes ignorés&#xa0;».</translation>
    </message>
    <message>
        <source>The universe&apos;s fuel use is not given. Check it under Fuel use.</source>
        <translation>La consommation de l’univers n’est pas donnée. Vérifiez-la sous «&#xa0;Consommation&#xa0;».</translation>
    </message>
    <message>
        <source>It has no setting that bears on a battle. Save the file again from the game&apos;s server.</source>
        <translation>Il ne contient aucun réglage qui touche au combat. Enregistrez de nouveau le fichier depuis le serveur du jeu.</translation>
    </message>
    <message>
        <source>This page has more than the limit of %1 tables. Copy only those that are needed.</source>
        <translation>Cette page dépasse la limite de %1 tableaux. Ne copiez que ceux qui sont utiles.</translation>
    </message>
    <message>
        <source>This page nests its tables past the limit of %1 levels. Copy only the table that is needed.</source>
        <translation>Cette page imbrique ses tableaux au-delà de la limite de %1 niveaux. Ne copiez que le tableau utile.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>The plan&apos;s own entries</source>
        <translation>Entrées propres au plan</translation>
    </message>
    <message>
        <source>The plan&apos;s settings</source>
        <translation>Réglages du plan</translation>
    </message>
    <message>
        <source>line %1 (%2)</source>
        <translation>ligne %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden or filtered row(s) left out: %1. Show a row in the workbook to import it.</source>
        <translation>
            <numerusform>%n ligne masquée ou filtrée a été omise&#xa0;: %1. Affichez une ligne dans le classeur pour l’importer.</numerusform>
            <numerusform>%n lignes masquées ou filtrées ont été omises&#xa0;: %1. Affichez une ligne dans le classeur pour l’importer.</numerusform>
        </translation>
    </message>
    <message>
        <source>This sheet is hidden, and was left out. Show it in the workbook to import it.</source>
        <translation>Cette feuille est masquée et a été omise. Affichez-la dans le classeur pour l’importer.</translation>
    </message>
    <message>
        <source>This page nests its elements past the limit of %1 levels. Copy only the part that is needed.</source>
        <translation>Cette page imbrique ses éléments au-delà de la limite de %1 niveaux. Ne copiez que la partie utile.</translation>
    </message>
    <message>
        <source>The names of this page&apos;s tags and attributes are past the limit of %1 bytes. Copy only the part that is needed.</source>
        <translation>Les noms des balises et des attributs de cette page dépassent la limite de %1 octets. Ne copiez que la partie utile.</translation>
    </message>
    <message>
        <source>%1 owned</source>
        <translation>%1 en stock</translation>
    </message>
    <message>
        <source>Nothing that can be owned was found. Give a count and a name on each line.</source>
        <translation>Rien qui puisse être possédé n’a été trouvé. Donnez un nombre et un nom sur chaque ligne.</translation>
    </message>
    <message>
        <source>%1 is no weapon or armour that one of these units could use, and was passed over.</source>
        <translation>%1 n’est ni une arme ni une armure utilisable par ces unités, et a été ignoré.</translation>
    </message>
    <message>
        <source>The report %1 was left out: %2</source>
        <translation>Le rapport %1 a été omis&#xa0;: %2</translation>
    </message>
    <message>
        <source>This combat report lacks its units. Open the plan of that battle first, or give the report&apos;s markup or the API&apos;s answer.</source>
        <translation>Ce rapport de combat n’a pas ses unités. Ouvrez d’abord le plan de cette bataille, ou donnez le code du rapport ou la réponse de l’API.</translation>
    </message>
    <message numerus="yes">
        <source>%n combat report(s) left out. Give each by itself.</source>
        <translation>
            <numerusform>%n rapport de combat ignoré. Donnez-les un par un.</numerusform>
            <numerusform>%n rapports de combat ignorés. Donnez-les un par un.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ends with more of %2 than it began with. Copy the report again.</source>
        <translation>%1 finit avec plus de %2 qu’au début. Copiez à nouveau le rapport.</translation>
    </message>
    <message>
        <source>This combat report lacks its units, so they are taken from the plan.</source>
        <translation>Ce rapport de combat n’a pas ses unités ; elles sont donc prises dans le plan.</translation>
    </message>
    <message>
        <source>%1 fired more in round 1 than their research explains. Enter their lifeform bonuses.</source>
        <translation>%1 ont tiré plus au tour 1 que leurs recherches ne l’expliquent. Saisissez leurs bonus de formes de vie.</translation>
    </message>
    <message>
        <source>The planet&apos;s resources are worked out from the loot. If the holds were full, it had more.</source>
        <translation>Les ressources de la planète sont déduites du butin. Si les soutes étaient pleines, elle en avait plus.</translation>
    </message>
    <message>
        <source>The combat report names a unit that is not known: %1. Give its markup or the API&apos;s answer instead.</source>
        <translation>Le rapport de combat nomme une unité inconnue : %1. Donnez plutôt son code ou la réponse de l’API.</translation>
    </message>
    <message>
        <source>In the combat report, %1 does not have a count for each type. Copy the report again.</source>
        <translation>Dans le rapport de combat, %1 n’a pas un nombre pour chaque type. Copiez à nouveau le rapport.</translation>
    </message>
    <message>
        <source>This combat report ends before its result. Copy the whole of it.</source>
        <translation>Ce rapport de combat s’arrête avant son résultat. Copiez-le en entier.</translation>
    </message>
    <message>
        <source>an espionage or combat report, a fleet&apos;s API string or JSON, a TrashSim link, a report from the game&apos;s API, or serverData.xml</source>
        <translation>un rapport d’espionnage ou de combat, la chaîne API ou le JSON d’une flotte, un lien TrashSim, un rapport de l’API du jeu, ou serverData.xml</translation>
    </message>
    <message>
        <source>This is a combat report without its units or its result. Copy the page&apos;s markup with its script, or the answer of the game&apos;s API.</source>
        <translation>C’est un rapport de combat sans ses unités ou sans son résultat. Copiez le code de la page avec son script, ou la réponse de l’API du jeu.</translation>
    </message>
    <message>
        <source>This text shows the forces at the start, and no survivors. For the result, give the page&apos;s markup or the API&apos;s answer.</source>
        <translation>Ce texte montre les forces au départ, sans les survivants. Pour le résultat, donnez le code de la page ou la réponse de l’API.</translation>
    </message>
</context>
<context>
    <name>jobs</name>
    <message>
        <source>The calculation failed: %1.</source>
        <translation>Le calcul a échoué&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>kits</name>
    <message>
        <source>Save the Fit</source>
        <translation>Enregistrer la configuration</translation>
    </message>
    <message>
        <source>Save the Kit</source>
        <translation>Enregistrer le kit</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Nom dans la bibliothèque&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Save This Fit…</source>
        <translation>&amp;Enregistrer cette configuration…</translation>
    </message>
    <message>
        <source>&amp;Save This Row&apos;s Kit…</source>
        <translation>&amp;Enregistrer le kit de cette ligne…</translation>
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
        <translation>%1 (fixe)</translation>
    </message>
    <message>
        <source>%1 too many</source>
        <translation>%1 de trop</translation>
    </message>
    <message>
        <source>%1 to spare</source>
        <translation>%1 de marge</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 fits nowhere on this unit as it is.</source>
        <translation>%1 ne va nulle part sur cette unité en l’état.</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>This fit</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglé</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Set to</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Porte</translation>
    </message>
</context>
<context>
    <name>library</name>
    <message>
        <source>The library already has “%1”. Choose another name.</source>
        <translation>La bibliothèque contient déjà «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Some of your own catalogue entries cannot be used. %1</source>
        <translation>Certaines fiches de votre catalogue sont inutilisables. %1</translation>
    </message>
    <message>
        <source>Your own catalogue entries cannot be used. %1</source>
        <translation>Les fiches de votre catalogue sont inutilisables. %1</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Muster library (%2). It was left as it is. Restore it from a copy, or move it away.</source>
        <translation>Le fichier %1 est endommagé ou n’est pas une bibliothèque Muster (%2). Il n’a pas été modifié. Restaurez-le à partir d’une copie, ou déplacez-le.</translation>
    </message>
    <message>
        <source>The library %1 cannot be opened. Check that its folder can be written to.</source>
        <translation>Impossible d’ouvrir la bibliothèque %1. Vérifiez que son dossier est accessible en écriture.</translation>
    </message>
    <message>
        <source>%1 is not a Muster library, and was left as it is. Name another file.</source>
        <translation>Le fichier %1 n’est pas une bibliothèque Muster et n’a pas été modifié. Indiquez-en un autre.</translation>
    </message>
    <message>
        <source>The library %1 was written by a newer Muster, and was left as it is. Update Muster to use it.</source>
        <translation>La bibliothèque %1 vient d’un Muster plus récent et n’a pas été modifiée. Mettez Muster à jour pour l’utiliser.</translation>
    </message>
    <message>
        <source>The library %1 could not be used: %2. Nothing in it was changed. Check its folder and the free space, and try again.</source>
        <translation>Impossible d’utiliser la bibliothèque %1&#xa0;: %2. Rien n’y a été modifié. Vérifiez son dossier et l’espace libre, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 (earlier %2)</source>
        <translation>%1 (ancienne version %2)</translation>
    </message>
    <message>
        <source>That item is no longer in the library. Another window may have removed it.</source>
        <translation>Cet élément n’est plus dans la bibliothèque. Une autre fenêtre l’a peut-être supprimé.</translation>
    </message>
</context>
<context>
    <name>luck</name>
    <message>
        <source>to the end</source>
        <translation>jusqu’à la fin</translation>
    </message>
    <message>
        <source>%1 really has %2 of %3 left. The Luck tab has the whole result.</source>
        <translation>%1 a réellement encore %2 sur %3. L’onglet Bilan contient tout le résultat.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is %2 or %3</source>
        <translation>%1 vaut %2 ou %3</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 va de %2 à %3</translation>
    </message>
    <message>
        <source>This plan could hardly produce that result. %1 is %2, where it expects %3.</source>
        <translation>Ce plan ne peut guère donner ce résultat. %1 vaut %2, alors qu’il prévoit %3.</translation>
    </message>
    <message>
        <source>Luck played no part: this is how the battle goes.</source>
        <translation>La chance n’y est pour rien : la bataille se passe ainsi.</translation>
    </message>
    <message>
        <source>An ordinary result.</source>
        <translation>Un résultat ordinaire.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Vous avez eu de la chance.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Vous avez joué de malchance.</translation>
    </message>
    <message>
        <source>You were very lucky.</source>
        <translation>Vous avez eu beaucoup de chance.</translation>
    </message>
    <message>
        <source>You were very unlucky.</source>
        <translation>Vous avez été très malchanceux.</translation>
    </message>
    <message>
        <source>It is better than %1 of the simulated battles.</source>
        <translation>C’est mieux que %1 des batailles simulées.</translation>
    </message>
    <message>
        <source>It is worse than %1 of the simulated battles.</source>
        <translation>C’est pire que %1 des batailles simulées.</translation>
    </message>
    <message>
        <source>Another %1 end just so.</source>
        <translation>%1 d’autres finissent de même.</translation>
    </message>
    <message>
        <source>The likeliest wrong figure is %1. About %2 would fit, in place of %3.</source>
        <translation>La valeur la plus suspecte est %1. Environ %2 conviendrait, au lieu de %3.</translation>
    </message>
    <message>
        <source>Check the forces, the settings and the rounds fought.</source>
        <translation>Vérifiez les forces, les réglages et les tours joués.</translation>
    </message>
    <message>
        <source>This result does not narrow the unknowns.</source>
        <translation>Ce résultat ne resserre pas les inconnues.</translation>
    </message>
    <message>
        <source>By this result, 19 times in 20: %1.</source>
        <translation>D’après ce résultat, 19 fois sur 20 : %1.</translation>
    </message>
    <message>
        <source>The report does not list the survivors, so the next plan has those of the simulated battle that is most like it.</source>
        <translation>Le rapport ne liste pas les survivants ; le plan suivant a donc ceux de la bataille simulée la plus proche.</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Réel</translation>
    </message>
    <message>
        <source>Percentile</source>
        <translation>Centile</translation>
    </message>
    <message>
        <source>The share of battles in which it is lower, with ties counted half</source>
        <translation>La part des batailles où la valeur est plus basse, les égalités comptant pour moitié</translation>
    </message>
    <message numerus="yes">
        <source>%n simulated battle(s)</source>
        <translation>
            <numerusform>%n bataille simulée</numerusform>
            <numerusform>%n batailles simulées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each fought to its end.</source>
        <translation>%1, chacune menée à son terme.</translation>
    </message>
    <message>
        <source>%1, each stopped after %2.</source>
        <translation>%1, chacune arrêtée après %2.</translation>
    </message>
    <message>
        <source>%1, each stopped after round %2.</source>
        <translation>%1, chacune arrêtée après le tour %2.</translation>
    </message>
    <message>
        <source>Real: %1</source>
        <translation>Réel : %1</translation>
    </message>
    <message>
        <source>What really happened</source>
        <translation>Ce qui s’est vraiment passé</translation>
    </message>
    <message>
        <source>The result is of another game than the plan. Give the same plan as it stands afterwards.</source>
        <translation>Le résultat est d’un autre jeu que le plan. Donnez le même plan tel qu’il est après.</translation>
    </message>
    <message>
        <source>The result has %1 in “%2”, and the plan has none there. Give the same plan as it stands afterwards.</source>
        <translation>Le résultat a %1 dans « %2 », et le plan n’en a pas là. Donnez le même plan tel qu’il est après.</translation>
    </message>
    <message>
        <source>%1: units lost</source>
        <translation>%1 : unités perdues</translation>
    </message>
    <message>
        <source>%1: units left</source>
        <translation>%1 : unités restantes</translation>
    </message>
    <message>
        <source>%1: points left</source>
        <translation>%1 : points restants</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>Battle %1: %2</source>
        <translation>Bataille %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cap</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>by range</source>
        <translation>selon la distance</translation>
    </message>
    <message>
        <source>Degrees clockwise from north.</source>
        <translation>En degrés depuis le nord, dans le sens horaire.</translation>
    </message>
    <message>
        <source>at the enemy</source>
        <translation>vers l’ennemi</translation>
    </message>
</context>
<context>
    <name>matrix</name>
    <message>
        <source>Click a cell to apply it.</source>
        <translation>Cliquez sur une case pour l’appliquer.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>muster::AboutDialog</name>
    <message>
        <source>About Muster</source>
        <translation>À propos de Muster</translation>
    </message>
    <message>
        <source>Muster %1, a battle planner</source>
        <translation>Muster %1, planificateur de batailles</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Logiciel libre sous la GNU General Public License, version 3 ou ultérieure. Il est fourni sans garantie.</translation>
    </message>
    <message>
        <source>%1 belong to their makers, who have no part in Muster.</source>
        <translation>%1 appartiennent à leurs créateurs, qui n’ont aucune part dans Muster.</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>Les traductions ont été faites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Built on</source>
        <translation>Composants</translation>
    </message>
</context>
<context>
    <name>muster::AdvicePage</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calcul…</translation>
    </message>
</context>
<context>
    <name>muster::AdviceTab</name>
    <message>
        <source>Best change</source>
        <translation>Meilleur changement</translation>
    </message>
    <message>
        <source>The single changes that help most</source>
        <translation>Les changements isolés qui aident le plus</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Moindre coût</translation>
    </message>
    <message>
        <source>The cheapest force that wins often enough</source>
        <translation>La force la moins chère qui gagne assez souvent</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>This plan beside an earlier one</source>
        <translation>Ce plan à côté d’un précédent</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>The odds against any number in the plan</source>
        <translation>Les chances en fonction de n’importe quel nombre du plan</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Tournants</translation>
    </message>
    <message>
        <source>The win chance in the course of one battle</source>
        <translation>Les chances de victoire au fil d’une bataille</translation>
    </message>
</context>
<context>
    <name>muster::BayBox</name>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Ajouter…</translation>
    </message>
    <message>
        <source>One &amp;More</source>
        <translation>Un de &amp;plus</translation>
    </message>
    <message>
        <source>&amp;Take One Out</source>
        <translation>En &amp;retirer un</translation>
    </message>
    <message>
        <source>&amp;Edit Its Figures…</source>
        <translation>&amp;Modifier ses valeurs…</translation>
    </message>
    <message>
        <source>Type a name to mount it here. + adds another, and Del takes one out.</source>
        <translation>Tapez un nom pour le monter ici. + en ajoute un, et Suppr en retire un.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
</context>
<context>
    <name>muster::BodyView</name>
    <message>
        <source>From the top: %1</source>
        <translation>De haut en bas&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>muster::CataloguePanel</name>
    <message>
        <source>Search the catalogue</source>
        <translation>Chercher dans le catalogue</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add to the plan (Enter)</source>
        <translation>Ajouter au plan (Entrée)</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Edit its figures (F2)</source>
        <translation>Modifier ses valeurs (F2)</translation>
    </message>
    <message>
        <source>New from This…</source>
        <translation>Créer une variante…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters, or make a new entry.</source>
        <translation>Aucun résultat. Tapez moins de lettres, ou créez une fiche.</translation>
    </message>
    <message>
        <source>Double-click or drag to add. ≈ marks an entry with estimated figures.</source>
        <translation>Double-cliquez ou glissez pour ajouter. ≈ signale des valeurs estimées.</translation>
    </message>
</context>
<context>
    <name>muster::ChangesPage</name>
    <message>
        <source>Order</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rank by gain</source>
        <translation>Classer par gain</translation>
    </message>
    <message>
        <source>Rank by gain for the cost</source>
        <translation>Classer par rapport gain/coût</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Appliqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Sorte de changement</translation>
    </message>
    <message>
        <source>Any change</source>
        <translation>Tout changement</translation>
    </message>
</context>
<context>
    <name>muster::ChartTab</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn.</source>
        <translation>Seules les %1 premières courbes sont tracées.</translation>
    </message>
    <message>
        <source>Click a point for its working.</source>
        <translation>Cliquez sur un point pour voir son calcul.</translation>
    </message>
    <message>
        <source>Rings mark where the lead changes.</source>
        <translation>Les cercles marquent où une autre courbe passe en tête.</translation>
    </message>
    <message>
        <source>Drag the black line to move the fight.</source>
        <translation>Glissez le trait noir pour déplacer le combat.</translation>
    </message>
    <message>
        <source>Drag the black line to change the count.</source>
        <translation>Glissez le trait noir pour changer le nombre.</translation>
    </message>
    <message>
        <source>Shaded: %1</source>
        <translation>Zone grisée&#xa0;: %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Rien</translation>
    </message>
</context>
<context>
    <name>muster::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Export as &amp;PNG…</source>
        <translation>Exporter en &amp;PNG…</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Exporter en P&amp;DF…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exporter en &amp;CSV…</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valeurs séparées par des virgules</translation>
    </message>
    <message>
        <source>Show the &amp;Figures</source>
        <translation>Afficher les &amp;valeurs</translation>
    </message>
    <message>
        <source>&amp;Lines</source>
        <translation>Courb&amp;es</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>&amp;Réinitialiser le zoom</translation>
    </message>
    <message>
        <source>C&amp;opy Chart</source>
        <translation>C&amp;opier le graphique</translation>
    </message>
</context>
<context>
    <name>muster::ColumnsEditor</name>
    <message>
        <source>The rows are</source>
        <translation>Contenu des lignes</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>is new</source>
        <translation>est nouveau</translation>
    </message>
</context>
<context>
    <name>muster::ComparePage</name>
    <message>
        <source>Go Back to the Pinned Plan</source>
        <translation>Revenir au plan épinglé</translation>
    </message>
    <message>
        <source>Pin This Plan</source>
        <translation>Épingler ce plan</translation>
    </message>
    <message>
        <source>Pin a File…</source>
        <translation>Épingler un fichier…</translation>
    </message>
    <message>
        <source>Pin a File</source>
        <translation>Épingler un fichier</translation>
    </message>
    <message>
        <source>Muster plans (*.muster)</source>
        <translation>Plans Muster (*.muster)</translation>
    </message>
    <message>
        <source>This plan is pinned. Change anything, and both appear here side by side.</source>
        <translation>Ce plan est épinglé. Modifiez-le, et les deux versions s’afficheront ici côte à côte.</translation>
    </message>
    <message>
        <source>Pin this plan, then change it to see both side by side.</source>
        <translation>Épinglez ce plan, puis modifiez-le pour voir les deux côte à côte.</translation>
    </message>
</context>
<context>
    <name>muster::DamageTab</name>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Nobody has a weapon yet.</source>
        <translation>Personne n’a encore d’arme.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sens</translation>
    </message>
    <message>
        <source>Both directions</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>Attackers&apos; fire</source>
        <translation>Tirs des attaquants</translation>
    </message>
    <message>
        <source>Defenders&apos; fire</source>
        <translation>Tirs des défenseurs</translation>
    </message>
    <message>
        <source>Game tables</source>
        <translation>Tables du jeu</translation>
    </message>
    <message>
        <source>Choose a cell to see how it is worked out.</source>
        <translation>Choisissez une case pour voir son calcul.</translation>
    </message>
</context>
<context>
    <name>muster::DeploymentTab</name>
    <message>
        <source>Drag a unit to place it, and its handle to steer it. The arrow keys do the same, with Shift to steer; Space takes the next unit.</source>
        <translation>Glissez une unité pour la placer, sa poignée pour l’orienter. Les flèches font de même, avec Maj pour orienter&#xa0;; Espace passe à l’unité suivante.</translation>
    </message>
    <message>
        <source>Move on the Map</source>
        <translation>Déplacer sur la carte</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Orienter</translation>
    </message>
    <message>
        <source>Draw:</source>
        <translation>Dessiner&#xa0;:</translation>
    </message>
    <message>
        <source>Then drag on the map from its centre outward, or press Enter. Its rim resizes it, and Del removes it.</source>
        <translation>Faites ensuite glisser sur la carte du centre vers l’extérieur, ou appuyez sur Entrée. Le bord change la taille, et Suppr le retire.</translation>
    </message>
    <message>
        <source>Other Ground</source>
        <translation>Autre terrain</translation>
    </message>
    <message>
        <source>Draw on the Map</source>
        <translation>Dessiner sur la carte</translation>
    </message>
    <message>
        <source>Resize on the Map</source>
        <translation>Redimensionner sur la carte</translation>
    </message>
    <message>
        <source>Remove from the Map</source>
        <translation>Retirer de la carte</translation>
    </message>
</context>
<context>
    <name>muster::DiscrepancyBar</name>
    <message>
        <source>Show the Differences…</source>
        <translation>Voir les différences…</translation>
    </message>
    <message>
        <source>Leave them as they are</source>
        <translation>Ne rien changer</translation>
    </message>
    <message numerus="yes">
        <source>This plan and your catalogue have different figures for %Ln entry(s).</source>
        <translation>
            <numerusform>Ce plan et votre catalogue ont des valeurs différentes pour %Ln fiche.</numerusform>
            <numerusform>Ce plan et votre catalogue ont des valeurs différentes pour %Ln fiches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Up the New Figures</source>
        <translation>Adopter les nouvelles valeurs</translation>
    </message>
    <message>
        <source>Entries that you edited or imported stay as they are. This can be undone.</source>
        <translation>Les fiches que vous avez modifiées ou importées restent telles quelles. Cela peut être annulé.</translation>
    </message>
    <message numerus="yes">
        <source>Muster has newer figures for %Ln entry(s) of this plan.</source>
        <translation>
            <numerusform>Muster a des valeurs plus récentes pour %Ln fiche de ce plan.</numerusform>
            <numerusform>Muster a des valeurs plus récentes pour %Ln fiches de ce plan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::DiscrepancyDialog</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Update the &amp;Plan</source>
        <translation>Mettre à jour le &amp;plan</translation>
    </message>
    <message>
        <source>Update My &amp;Catalogue</source>
        <translation>Mettre à jour mon &amp;catalogue</translation>
    </message>
    <message>
        <source>This Plan and Your Catalogue</source>
        <translation>Ce plan et votre catalogue</translation>
    </message>
    <message>
        <source>This plan agrees with your catalogue.</source>
        <translation>Ce plan concorde avec votre catalogue.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>A plan keeps its own copy of each entry. Select some, and update either side from the other. Both can be undone.</source>
        <translation>Un plan garde sa propre copie de chaque fiche. Sélectionnez-en, puis mettez à jour un côté d’après l’autre. Les deux opérations sont annulables.</translation>
    </message>
</context>
<context>
    <name>muster::Document</name>
    <message>
        <source>New %1 plan</source>
        <translation>Nouveau plan %1</translation>
    </message>
</context>
<context>
    <name>muster::EntryDialog</name>
    <message>
        <source>&amp;Keep it in my catalogue, for other plans too</source>
        <translation>&amp;Garder dans mon catalogue, pour les autres plans aussi</translation>
    </message>
    <message>
        <source>New entry: %1</source>
        <translation>Nouvelle fiche&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>&amp;All Figures Are Right</source>
        <translation>&amp;Tout est exact</translation>
    </message>
    <message>
        <source>Takes away every estimate mark</source>
        <translation>Retire toutes les marques d’estimation</translation>
    </message>
    <message>
        <source>A lit ≈ marks an estimate. Type the game&apos;s figure over it, and the mark goes.</source>
        <translation>Un ≈ allumé signale une estimation. Saisissez la valeur du jeu à la place, et la marque disparaît.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Give it a name.</source>
        <translation>Donnez-lui un nom.</translation>
    </message>
    <message>
        <source>The catalogue already has “%1”. Choose another name.</source>
        <translation>Le catalogue contient déjà «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>muster::EquipmentForm</name>
    <message>
        <source>Edit its figures</source>
        <translation>Modifier ses valeurs</translation>
    </message>
</context>
<context>
    <name>muster::ExplanationPane</name>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Close the working</source>
        <translation>Fermer le calcul</translation>
    </message>
</context>
<context>
    <name>muster::ExplorerTab</name>
    <message>
        <source>Search, and Enter to draw</source>
        <translation>Chercher, Entrée pour tracer</translation>
    </message>
    <message>
        <source>&amp;Untick All</source>
        <translation>Tout &amp;décocher</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>against</source>
        <translation>selon</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Tick the weapons of the best pair</source>
        <translation>Cocher les armes de la meilleure paire</translation>
    </message>
    <message>
        <source>Best pair from</source>
        <translation>Meilleure paire de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Tracer %1</translation>
    </message>
    <message>
        <source>Stop Drawing %1</source>
        <translation>Ne plus tracer %1</translation>
    </message>
    <message>
        <source>No more than %1 curves can be told apart. Untick one first.</source>
        <translation>On ne distingue pas plus de %1 courbes. Décochez-en une d’abord.</translation>
    </message>
    <message>
        <source>Draw the Best Pair</source>
        <translation>Tracer la meilleure paire</translation>
    </message>
</context>
<context>
    <name>muster::FieldForm</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>%1 is an estimate</source>
        <translation>%1&#xa0;: valeur estimée</translation>
    </message>
    <message>
        <source>Pressed while the figure is an estimate. Changing the figure releases it.</source>
        <translation>Enfoncé tant que la valeur est une estimation. Modifier la valeur le relâche.</translation>
    </message>
    <message>
        <source>New %1…</source>
        <translation>Créer&#xa0;: %1…</translation>
    </message>
</context>
<context>
    <name>muster::Forecast</name>
    <message>
        <source>Stopped before the first answer. Any edit starts again.</source>
        <translation>Arrêté avant le premier résultat. Toute modification relance le calcul.</translation>
    </message>
</context>
<context>
    <name>muster::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Il n’y a rien de nouveau à importer.</translation>
    </message>
    <message>
        <source>Entries go into your catalogue, and replace this plan&apos;s copies unless you have edited those. Undo takes the whole import back.</source>
        <translation>Les fiches vont dans votre catalogue et remplacent les copies de ce plan, sauf celles que vous avez modifiées. Édition ▸ Annuler défait toute l’importation.</translation>
    </message>
</context>
<context>
    <name>muster::InputsForm</name>
    <message>
        <source>Take the figures from a row of the plan, or from a type</source>
        <translation>Prendre les valeurs d’une ligne du plan ou d’un type</translation>
    </message>
    <message>
        <source>Try another figure, or drag its square on the curve. Clear it to go back.</source>
        <translation>Essayez une autre valeur, ou déplacez son carré sur la courbe. Effacez-la pour revenir.</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Et si&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your first unit</source>
        <translation>Votre première unité</translation>
    </message>
    <message>
        <source>Their first unit</source>
        <translation>Leur première unité</translation>
    </message>
</context>
<context>
    <name>muster::Inspector</name>
    <message>
        <source>Battle and rules</source>
        <translation>Bataille et règles</translation>
    </message>
    <message>
        <source>Select a group to change it.</source>
        <translation>Sélectionnez un groupe pour le modifier.</translation>
    </message>
    <message>
        <source>Select a unit to change it.</source>
        <translation>Sélectionnez une unité pour la modifier.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
</context>
<context>
    <name>muster::ItemPicker</name>
    <message>
        <source>Search by name, class or figure</source>
        <translation>Chercher par nom, classe ou valeur</translation>
    </message>
    <message>
        <source>Nothing that fits here matches. Try fewer letters.</source>
        <translation>Aucun résultat ne convient ici. Tapez moins de lettres.</translation>
    </message>
    <message>
        <source>&amp;Leave Empty</source>
        <translation>&amp;Laisser vide</translation>
    </message>
    <message>
        <source>Del does this without opening the list</source>
        <translation>Suppr le fait sans ouvrir la liste</translation>
    </message>
</context>
<context>
    <name>muster::LabTab</name>
    <message>
        <source>Add a unit from the catalogue, and fit it out here. It needs no enemy.</source>
        <translation>Ajoutez une unité du catalogue, et équipez-la ici. Aucun ennemi n’est nécessaire.</translation>
    </message>
    <message>
        <source>Figures of this fit</source>
        <translation>Valeurs de cette configuration</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Keep this fit&apos;s figures and curve in sight while you change it, or choose another unit</source>
        <translation>Garder en vue les valeurs et la courbe de cette configuration pendant que vous la changez, ou choisissez une autre unité</translation>
    </message>
    <message>
        <source>Record Sheet…</source>
        <translation>Fiche…</translation>
    </message>
    <message>
        <source>Saved Fits</source>
        <translation>Enregistrées</translation>
    </message>
</context>
<context>
    <name>muster::LibraryModel</name>
    <message>
        <source>Plans</source>
        <translation>Plans</translation>
    </message>
    <message>
        <source>Your catalogue entries</source>
        <translation>Fiches de votre catalogue</translation>
    </message>
    <message>
        <source>%1
%2
Saved %3</source>
        <translation>%1
%2
Enregistrement&#xa0;: %3</translation>
    </message>
    <message>
        <source>Kits</source>
        <translation>Kits</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profils</translation>
    </message>
</context>
<context>
    <name>muster::LibraryPanel</name>
    <message>
        <source>Search names, tags and units</source>
        <translation>Nom, étiquette ou unité</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Étiquettes…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Tags, with commas between them:</source>
        <translation>Étiquettes, séparées par des virgules&#xa0;:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Nom dans la bibliothèque&#xa0;:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete “%1” from the library? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;%1&#xa0;» de la bibliothèque&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>The library is empty. File ▸ Keep in the Library puts this plan here.</source>
        <translation>La bibliothèque est vide. Placez-y ce plan avec Fichier ▸ Garder dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>As Enemy</source>
        <translation>Comme ennemi</translation>
    </message>
    <message>
        <source>Add these forces to the other side (%1)</source>
        <translation>Ajouter ces forces à l’autre camp (%1)</translation>
    </message>
    <message>
        <source>Double-click to open a plan, or to add saved forces to your side.</source>
        <translation>Double-cliquez pour ouvrir un plan, ou pour ajouter des forces enregistrées à votre camp.</translation>
    </message>
</context>
<context>
    <name>muster::LogModel</name>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
</context>
<context>
    <name>muster::LuckTab</name>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Continue from Here</source>
        <translation>Continuer d’ici</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>The real figures among the simulated ones</source>
        <translation>Les valeurs réelles parmi les valeurs simulées</translation>
    </message>
    <message>
        <source>How far the fight has gone. Leave it empty if it is over.</source>
        <translation>Où en est le combat. Laissez vide s’il est fini.</translation>
    </message>
    <message>
        <source>Clear the Result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>Put these values into the plan</source>
        <translation>Mettre ces valeurs dans le plan</translation>
    </message>
    <message>
        <source>What really happened?</source>
        <translation>Que s’est-il vraiment passé ?</translation>
    </message>
    <message>
        <source>Type what each unit has left, or drag its bar, here or in the replay. A line that stays empty is as it was. Where the game has combat reports, paste one.</source>
        <translation>Saisissez ce qui reste à chaque unité, ou faites glisser sa barre, ici ou dans le replay. Une ligne vide reste inchangée. Si le jeu a des rapports de combat, collez-en un.</translation>
    </message>
    <message>
        <source>Learn from the Result</source>
        <translation>Tirer parti du résultat</translation>
    </message>
</context>
<context>
    <name>muster::MainWindow</name>
    <message>
        <source>Muster did not close properly. What was open has been brought back.</source>
        <translation>Muster ne s’est pas fermé correctement. Ce qui était ouvert a été restauré.</translation>
    </message>
    <message>
        <source>Change anything, and the odds follow. F1 opens the manual.</source>
        <translation>Modifiez ce que vous voulez&#xa0;: les chances suivent. F1 ouvre le manuel.</translation>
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
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Le manuel n’existe qu’en anglais.</translation>
    </message>
</context>
<context>
    <name>muster::MapView</name>
    <message>
        <source>Zoom In</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Keep Everyone in View</source>
        <translation>Garder tout le monde en vue</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Show the &amp;Figures</source>
        <translation>Afficher les &amp;valeurs</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>muster::MatrixView</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Copier le tableau</translation>
    </message>
</context>
<context>
    <name>muster::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Muster plans (*.muster);;Reports and all other files (*)</source>
        <translation>Plans Muster (*.muster);;Rapports et tous les autres fichiers (*)</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>Fichiers récen&amp;ts</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>Import a Fol&amp;der…</source>
        <translation>Importer un &amp;dossier…</translation>
    </message>
    <message>
        <source>E&amp;xport as CSV</source>
        <translation>Exporter en CS&amp;V</translation>
    </message>
    <message>
        <source>The &amp;Roster…</source>
        <translation>Les &amp;effectifs…</translation>
    </message>
    <message>
        <source>The &amp;Catalogue…</source>
        <translation>Le &amp;catalogue…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Keep in the &amp;Library</source>
        <translation>Garder dans la &amp;bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Rapport…</translation>
    </message>
    <message>
        <source>Copy for C&amp;hat</source>
        <translation>Copier pour le c&amp;hat</translation>
    </message>
    <message>
        <source>A short summary is on the clipboard.</source>
        <translation>Un bref résumé est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>There is no verdict to copy yet.</source>
        <translation>Il n’y a pas encore de verdict à copier.</translation>
    </message>
    <message>
        <source>Cop&amp;y Share Code</source>
        <translation>&amp;Copier le code de partage</translation>
    </message>
    <message>
        <source>The plan is on the clipboard as a code. Ctrl+V in any Muster opens it.</source>
        <translation>Le plan est dans le presse-papiers, sous forme de code. Ctrl+V l’ouvre dans n’importe quel Muster.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Plans that you open or save are listed here</source>
        <translation>Les plans ouverts ou enregistrés figurent ici</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Battle and &amp;Rules</source>
        <translation>Bataille et &amp;règles</translation>
    </message>
    <message>
        <source>Warnings and A&amp;ssumptions…</source>
        <translation>Avertissements et &amp;hypothèses…</translation>
    </message>
    <message>
        <source>Differences from My &amp;Catalogue…</source>
        <translation>Différences avec mon &amp;catalogue…</translation>
    </message>
    <message>
        <source>&amp;Pin to Compare</source>
        <translation>É&amp;pingler pour comparer</translation>
    </message>
    <message>
        <source>&amp;Next Seed</source>
        <translation>&amp;Graine suivante</translation>
    </message>
    <message>
        <source>S&amp;top Refining</source>
        <translation>&amp;Arrêter l’affinage</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Search the &amp;Catalogue</source>
        <translation>Chercher dans le &amp;catalogue</translation>
    </message>
    <message>
        <source>&amp;Forces</source>
        <translation>&amp;Forces</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Next Part of the Window</source>
        <translation>&amp;Zone suivante</translation>
    </message>
    <message>
        <source>&amp;Previous Part of the Window</source>
        <translation>Zone &amp;précédente</translation>
    </message>
    <message>
        <source>Ne&amp;xt Plan</source>
        <translation>Plan &amp;suivant</translation>
    </message>
    <message>
        <source>Pre&amp;vious Plan</source>
        <translation>Plan précé&amp;dent</translation>
    </message>
    <message>
        <source>&amp;Wide Results</source>
        <translation>&amp;Résultats en pleine largeur</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>Plei&amp;n écran</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>This &amp;Game in the Manual</source>
        <translation>Ce &amp;jeu dans le manuel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Muster</source>
        <translation>À &amp;propos de Muster</translation>
    </message>
    <message>
        <source>My &amp;Profile…</source>
        <translation>Mon &amp;profil…</translation>
    </message>
    <message>
        <source>Enter What Happened</source>
        <translation>Saisir le résultat réel</translation>
    </message>
</context>
<context>
    <name>muster::NewPlanDialog</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Point de départ</translation>
    </message>
    <message>
        <source>New Plan</source>
        <translation>Nouveau plan</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>An empty plan</source>
        <translation>Un plan vide</translation>
    </message>
    <message>
        <source>Welcome to Muster</source>
        <translation>Bienvenue dans Muster</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>Which game do you play?</source>
        <translation>À quel jeu jouez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>muster::Notes</name>
    <message>
        <source>Warnings and assumptions</source>
        <translation>Avertissements et hypothèses</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>What the results assume</source>
        <translation>Ce que supposent les résultats</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>see the list…</source>
        <translation>voir la liste…</translation>
    </message>
    <message>
        <source>more…</source>
        <translation>plus…</translation>
    </message>
    <message>
        <source>Assumes: %1</source>
        <translation>Hypothèses&#xa0;: %1</translation>
    </message>
    <message>
        <source>≈ Estimated figures: %1</source>
        <translation>≈ Valeurs estimées&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s)…</source>
        <translation>
            <numerusform>%n autre avertissement…</numerusform>
            <numerusform>%n autres avertissements…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::OddsTab</name>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Losses and figures</source>
        <translation>Pertes et bilan</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>Show the chance of this many or more</source>
        <translation>Afficher la probabilité d’atteindre au moins ce nombre</translation>
    </message>
    <message>
        <source>Click an outcome or a bar, or double-click a least or most, to replay such a battle.</source>
        <translation>Cliquez sur une issue ou une barre, ou double-cliquez sur un minimum ou un maximum, pour revoir une telle bataille.</translation>
    </message>
    <message>
        <source>Replay a battle:</source>
        <translation>Rejouer&#xa0;:</translation>
    </message>
    <message>
        <source>Best case</source>
        <translation>Meilleur cas</translation>
    </message>
    <message>
        <source>Typical case</source>
        <translation>Cas typique</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>Pire cas</translation>
    </message>
    <message>
        <source>No battle ended that way.</source>
        <translation>Aucune bataille ne s’est terminée ainsi.</translation>
    </message>
    <message>
        <source>Working out what to scout…</source>
        <translation>Recherche de ce qu’il faut reconnaître…</translation>
    </message>
</context>
<context>
    <name>muster::OffersList</name>
    <message>
        <source>What the force may be made of</source>
        <translation>Ce dont la force peut se composer</translation>
    </message>
    <message>
        <source>May use</source>
        <translation>Autorisé</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>&amp;Tout cocher</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>Tout &amp;décocher</translation>
    </message>
    <message>
        <source>Take the &amp;Present Counts as Stock</source>
        <translation>Prendre les effectifs &amp;actuels comme stock</translation>
    </message>
</context>
<context>
    <name>muster::Opener</name>
    <message>
        <source>The clipboard</source>
        <translation>Le presse-papiers</translation>
    </message>
    <message>
        <source>Nothing was recognised. Copy %1.</source>
        <translation>Rien n’a été reconnu. Copiez %1.</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Importer un dossier</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Importer des fichiers</translation>
    </message>
    <message>
        <source>the files</source>
        <translation>les fichiers</translation>
    </message>
    <message>
        <source>Read the clipboard.</source>
        <translation>Le presse-papiers a été lu.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Lecture terminée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>My account</source>
        <translation>Mon compte</translation>
    </message>
    <message>
        <source>It is now your profile.</source>
        <translation>C’est désormais votre profil.</translation>
    </message>
</context>
<context>
    <name>muster::PagesView</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>muster::PinButton</name>
    <message>
        <source>&amp;Compare Side by Side</source>
        <translation>&amp;Comparer côte à côte</translation>
    </message>
    <message>
        <source>Go &amp;Back to the Pinned Plan</source>
        <translation>&amp;Revenir au plan épinglé</translation>
    </message>
    <message>
        <source>Go Back to the Pinned Plan</source>
        <translation>Revenir au plan épinglé</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Désépingler</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglé</translation>
    </message>
    <message>
        <source>Pinned: %1, now %2</source>
        <translation>Épinglé&#xa0;: %1, maintenant %2</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Épinglé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>muster::PlanTabs</name>
    <message>
        <source>“%1” is open, but note:</source>
        <translation>«&#xa0;%1&#xa0;» est ouvert, mais attention&#xa0;:</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or last saved here. Overwriting it loses those changes.</source>
        <translation>%1 a changé sur le disque depuis son ouverture ou son dernier enregistrement ici. L’écraser fait perdre ces changements.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Muster plan</source>
        <translation>Plan Muster</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Keep in the Library</source>
        <translation>Garder dans la bibliothèque</translation>
    </message>
    <message>
        <source>A name for this plan:</source>
        <translation>Nom de ce plan&#xa0;:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valeurs séparées par des virgules</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Copy the File&apos;s &amp;Path</source>
        <translation>Copier le &amp;chemin du fichier</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Close the &amp;Others</source>
        <translation>Fermer les &amp;autres</translation>
    </message>
    <message>
        <source>Open plans</source>
        <translation>Plans ouverts</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n plan(s)?</source>
        <translation>
            <numerusform>Enregistrer les modifications de %n plan&#xa0;?</numerusform>
            <numerusform>Enregistrer les modifications de %n plans&#xa0;?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>muster::PlanView</name>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Give the results the whole width (F9)</source>
        <translation>Donner toute la largeur aux résultats (F9)</translation>
    </message>
    <message>
        <source>Find the Cheapest Force That Wins</source>
        <translation>Trouver la force gagnante la moins chère</translation>
    </message>
    <message>
        <source>There is nothing to pin until the battle can be fought.</source>
        <translation>Rien à épingler tant que la bataille ne peut pas être livrée.</translation>
    </message>
    <message>
        <source>There is no verdict to go on from yet.</source>
        <translation>Il n’y a pas encore de verdict d’où repartir.</translation>
    </message>
    <message>
        <source>This plan starts from what battle %1 left.</source>
        <translation>Ce plan part de ce qu’a laissé la bataille %1.</translation>
    </message>
    <message>
        <source>The results come back once the warning below is dealt with. Click it to go to its cause.</source>
        <translation>Les résultats reviendront une fois l’avertissement ci-dessous réglé. Cliquez dessus pour aller à sa cause.</translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln scan(s).</source>
        <translation>
            <numerusform>%Ln rapport lu.</numerusform>
            <numerusform>%Ln rapports lus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>%1: start a plan from the round in the replay, or else from the real result or a typical battle</source>
        <translation>%1 : créer un plan à partir du tour du replay, sinon du résultat réel ou d’une bataille typique</translation>
    </message>
    <message>
        <source>This plan starts from the real result.</source>
        <translation>Ce plan part du résultat réel.</translation>
    </message>
    <message>
        <source>This plan starts from battle %1: %2.</source>
        <translation>Ce plan part de la bataille %1 : %2.</translation>
    </message>
    <message>
        <source>Pinned. The verdict now shows what each change gains or costs against this plan.</source>
        <translation>Épinglé. Le verdict montre maintenant ce que chaque modification fait gagner ou perdre par rapport à ce plan.</translation>
    </message>
</context>
<context>
    <name>muster::ProfileDialog</name>
    <message>
        <source>My Profile</source>
        <translation>Mon profil</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>My account</source>
        <translation>Mon compte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Change the Profile</source>
        <translation>Modifier le profil</translation>
    </message>
    <message>
        <source>New plans start from it. Another name makes another profile; the Library tab switches between them.</source>
        <translation>Les nouveaux plans en partent. Un autre nom crée un autre profil&#xa0;; l’onglet Bibliothèque permet d’en changer.</translation>
    </message>
</context>
<context>
    <name>muster::RanksView</name>
    <message>
        <source>Both sides</source>
        <translation>Les deux camps</translation>
    </message>
</context>
<context>
    <name>muster::RecordsBox</name>
    <message>
        <source>One to a line: %1.</source>
        <translation>Un élément par ligne&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>muster::ReplayTab</name>
    <message>
        <source>Search the log</source>
        <translation>Chercher dans le journal</translation>
    </message>
    <message>
        <source>Steps of this event</source>
        <translation>Étapes de cet événement</translation>
    </message>
    <message>
        <source>Win chance</source>
        <translation>Chances de victoire</translation>
    </message>
    <message>
        <source>Any of the battles that the odds counted, by its number</source>
        <translation>N’importe quelle bataille comptée dans les chances, par son numéro</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Chart the win chance from each round on</source>
        <translation>Tracer les chances de victoire à partir de chaque tour</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Whose events</source>
        <translation>Unité concernée</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Type d’événement</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Tous les événements</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s) found.</source>
        <translation>
            <numerusform>%Ln événement trouvé.</numerusform>
            <numerusform>%Ln événements trouvés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a shot in the log to see its rolls and every step of its damage.</source>
        <translation>Choisissez un tir dans le journal pour voir ses jets et chaque étape de ses dégâts.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>The totals of each round, who fell to whom, and each unit&apos;s damage</source>
        <translation>Les totaux de chaque tour, qui a abattu qui, et les dégâts de chaque unité</translation>
    </message>
    <message>
        <source>Nobody was hurt in this battle.</source>
        <translation>Personne n’a été touché dans cette bataille.</translation>
    </message>
</context>
<context>
    <name>muster::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>A short summary is on the clipboard.</source>
        <translation>Un bref résumé est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Whole page</source>
        <translation>Page entière</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Waiting for the odds to settle…</source>
        <translation>En attente de chances stables…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Your notes. They are saved with the plan.</source>
        <translation>Vos notes. Elles sont enregistrées avec le plan.</translation>
    </message>
    <message>
        <source>Change the Notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Move the section up</source>
        <translation>Monter la section</translation>
    </message>
    <message>
        <source>Move the section down</source>
        <translation>Descendre la section</translation>
    </message>
    <message>
        <source>Usual sections</source>
        <translation>Sections habituelles</translation>
    </message>
    <message>
        <source>A few lines for a chat</source>
        <translation>Quelques lignes pour une discussion</translation>
    </message>
    <message>
        <source>Save P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Copy As</source>
        <translation>&amp;Copier en</translation>
    </message>
    <message>
        <source>&amp;Save As</source>
        <translation>&amp;Enregistrer en</translation>
    </message>
    <message>
        <source>Working out the rest…</source>
        <translation>Calcul de la suite…</translation>
    </message>
    <message>
        <source>Copied %L1 characters. A message on Discord holds %L2.</source>
        <translation>%L1 caractères copiés. Un message sur Discord en contient %L2.</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>Le rapport est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>muster::ResultTabs</name>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>muster::ResultView</name>
    <message>
        <source>What each unit has left</source>
        <translation>Ce qui reste à chaque unité</translation>
    </message>
</context>
<context>
    <name>muster::RosterGridModel</name>
    <message>
        <source>Clear Cells</source>
        <translation>Vider les cellules</translation>
    </message>
    <message>
        <source>Change Cells</source>
        <translation>Modifier des cellules</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Recopier vers le bas</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>It can hardly hit at this range. Change the range or its weapon.</source>
        <translation>Elle ne touche guère à cette distance. Changez la distance ou son arme.</translation>
    </message>
</context>
<context>
    <name>muster::RosterModel</name>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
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
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;One More</source>
        <translation>Un de &amp;plus</translation>
    </message>
    <message>
        <source>One Fe&amp;wer</source>
        <translation>Un de mo&amp;ins</translation>
    </message>
    <message>
        <source>&amp;Bench or Bring Back</source>
        <translation>Mettre en réser&amp;ve ou rappeler</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move Dow&amp;n</source>
        <translation>Desce&amp;ndre</translation>
    </message>
    <message>
        <source>Keep the &amp;Group in the Library</source>
        <translation>Garder le &amp;groupe dans la bibliothèque</translation>
    </message>
    <message>
        <source>S&amp;wap Sides</source>
        <translation>Inverser l&amp;es camps</translation>
    </message>
    <message>
        <source>Swap Sides</source>
        <translation>Inverser les camps</translation>
    </message>
    <message>
        <source>Forces as a &amp;Grid</source>
        <translation>&amp;Forces en grille</translation>
    </message>
    <message>
        <source>&amp;Split into Single Units</source>
        <translation>Scinder en unités seu&amp;les</translation>
    </message>
    <message>
        <source>&amp;Kit</source>
        <translation>&amp;Kit</translation>
    </message>
    <message>
        <source>Kit</source>
        <translation>Kit</translation>
    </message>
</context>
<context>
    <name>muster::SectionsList</name>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
</context>
<context>
    <name>muster::SolverPage</name>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Coût minimal</translation>
    </message>
    <message>
        <source>Least losses</source>
        <translation>Pertes minimales</translation>
    </message>
    <message>
        <source>Most profit</source>
        <translation>Profit maximal</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>For your side</source>
        <translation>Pour votre camp</translation>
    </message>
    <message>
        <source>For the enemy</source>
        <translation>Pour l’ennemi</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Tick the rows or types that the force may be made of.</source>
        <translation>Cochez les lignes ou les types dont la force peut se composer.</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Appliqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Apply Force</source>
        <translation>Appliquer la force</translation>
    </message>
    <message>
        <source>Kind of change</source>
        <translation>Sorte de changement</translation>
    </message>
    <message>
        <source>Units only</source>
        <translation>Unités seules</translation>
    </message>
    <message>
        <source>All the loot</source>
        <translation>Tout le butin</translation>
    </message>
    <message>
        <source>Most with debris</source>
        <translation>Profit avec débris</translation>
    </message>
    <message>
        <source>With equipment</source>
        <translation>Avec équipement</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Seulement %1</translation>
    </message>
</context>
<context>
    <name>muster::Stage</name>
    <message>
        <source>The forces at this moment</source>
        <translation>Les forces à cet instant</translation>
    </message>
    <message>
        <source>All there is</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>What attackers know</source>
        <translation>Vue des attaquants</translation>
    </message>
    <message>
        <source>What defenders know</source>
        <translation>Vue des défenseurs</translation>
    </message>
    <message>
        <source>Whose knowledge the map and the log show</source>
        <translation>De qui la carte et le journal montrent le savoir</translation>
    </message>
</context>
<context>
    <name>muster::StockModel</name>
    <message>
        <source>any</source>
        <translation>illimité</translation>
    </message>
    <message>
        <source>%1: more are in use than you own.</source>
        <translation>%1&#xa0;: vous en utilisez plus que vous n’en possédez.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possédé</translation>
    </message>
</context>
<context>
    <name>muster::StockPanel</name>
    <message>
        <source>Count and name, then Enter</source>
        <translation>Nombre et nom, puis Entrée</translation>
    </message>
    <message>
        <source>Type what you own, or paste a table. Once the list has any equipment, or any units, advice takes you to own no other.</source>
        <translation>Saisissez ce que vous possédez, ou collez un tableau. Dès que la liste contient de l’équipement, ou des unités, les conseils supposent que vous n’en avez pas d’autres.</translation>
    </message>
    <message>
        <source>Share out what you own, within the budget, for the best chance to win</source>
        <translation>Répartir ce que vous possédez, dans la limite du budget, pour la meilleure chance de victoire</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>&amp;Paste a Table</source>
        <translation>&amp;Coller un tableau</translation>
    </message>
    <message>
        <source>&amp;Import Files…</source>
        <translation>&amp;Importer des fichiers…</translation>
    </message>
    <message>
        <source>&amp;Add What Is in Use</source>
        <translation>&amp;Ajouter ce qui est utilisé</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Vider</translation>
    </message>
    <message>
        <source>&amp;Keep in the Library…</source>
        <translation>&amp;Garder dans la bibliothèque…</translation>
    </message>
    <message>
        <source>Name in the library:</source>
        <translation>Nom dans la bibliothèque&#xa0;:</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>These were left out of the list.</source>
        <translation>Ceci n’a pas été repris dans la liste.</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>Importer des fichiers</translation>
    </message>
    <message>
        <source>Working… Cancel</source>
        <translation>Calcul… Annuler</translation>
    </message>
</context>
<context>
    <name>muster::SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Choose two different fields.</source>
        <translation>Choisissez deux champs différents.</translation>
    </message>
    <message>
        <source>Applied: %1</source>
        <translation>Appliqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Chance and losses</source>
        <translation>Chances et pertes</translation>
    </message>
</context>
<context>
    <name>muster::TableView</name>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Copier le tableau</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Exporter en CSV…</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valeurs séparées par des virgules</translation>
    </message>
</context>
<context>
    <name>muster::TargetsTab</name>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Pick from the hangar</source>
        <translation>Choisir dans le hangar</translation>
    </message>
    <message>
        <source>Fill My Slots</source>
        <translation>Remplir mes slots</translation>
    </message>
    <message>
        <source>Copy any number of espionage reports in the game, and press Ctrl+V here.</source>
        <translation>Copiez dans le jeu autant de rapports d’espionnage que vous voulez, puis appuyez ici sur Ctrl+V.</translation>
    </message>
    <message>
        <source>Set your force against several enemies at once. Add takes this plan&apos;s enemy, and those that you have kept in the library.</source>
        <translation>Opposez votre force à plusieurs ennemis à la fois. «&#xa0;Ajouter&#xa0;» prend l’ennemi de ce plan et ceux de votre bibliothèque.</translation>
    </message>
    <message>
        <source>Share the hangar over your fleet slots, for the most profit</source>
        <translation>Répartir le hangar entre vos slots de flotte, pour le plus grand profit</translation>
    </message>
    <message>
        <source>Set out from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Find the most profitable force for each target. Otherwise your fleet is sent as it is.</source>
        <translation>Chercher la force la plus rentable pour chaque cible. Sinon, votre flotte part telle quelle.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Meet It Earlier</source>
        <translation>L’affronter plus tôt</translation>
    </message>
    <message>
        <source>Meet It Later</source>
        <translation>L’affronter plus tard</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove All</source>
        <translation>Tout retirer</translation>
    </message>
    <message>
        <source>This Plan&apos;s &amp;Enemy</source>
        <translation>L’&amp;ennemi de ce plan</translation>
    </message>
    <message>
        <source>&amp;All from the Library</source>
        <translation>&amp;Tous ceux de la bibliothèque</translation>
    </message>
    <message>
        <source>The scans are in the table, but note:</source>
        <translation>Les rapports sont dans le tableau, mais notez&#xa0;:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>%L1 of %L2 are rated.</source>
        <translation>%L1 sur %L2 sont évaluées.</translation>
    </message>
    <message>
        <source>Selecting a line makes it the enemy in every other tab.</source>
        <translation>La ligne choisie devient l’ennemi dans tous les autres onglets.</translation>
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
        <translation>Position dans la bataille</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>%1× speed</source>
        <translation>Vitesse ×%1</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Tour précédent</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Pause (F5)</source>
        <translation>Pause (F5)</translation>
    </message>
    <message>
        <source>Play (F5)</source>
        <translation>Lecture (F5)</translation>
    </message>
</context>
<context>
    <name>muster::TurningPage</name>
    <message>
        <source>Click the chart to see that moment in the replay.</source>
        <translation>Cliquez sur le graphique pour voir ce moment dans le replay.</translation>
    </message>
    <message>
        <source>Show in Replay</source>
        <translation>Voir dans le replay</translation>
    </message>
</context>
<context>
    <name>muster::VariablePicker</name>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
</context>
<context>
    <name>muster::VerdictBar</name>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>Pas encore de verdict</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
</context>
<context>
    <name>muster::WeaponsModel</name>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
</context>
<context>
    <name>muster::WeaponsTable</name>
    <message>
        <source>Nothing passes the search and the filters.</source>
        <translation>Rien ne répond à la recherche et aux filtres.</translation>
    </message>
</context>
<context>
    <name>numbers</name>
    <message>
        <source>%1 M</source>
        <translation>%1&#xa0;M</translation>
    </message>
    <message>
        <source>%1 bn</source>
        <translation>%1&#xa0;Md</translation>
    </message>
    <message>
        <source>%1 tn</source>
        <translation>%1&#xa0;Bn</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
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
        <translation>jamais</translation>
    </message>
</context>
<context>
    <name>objective</name>
    <message>
        <source>Survive</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Deny profit</source>
        <translation>Priver de profit</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
</context>
<context>
    <name>odds</name>
    <message>
        <source>under %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>%1 to %2 %</source>
        <translation>%1 à %2&#xa0;%</translation>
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
        <translation>Exact, sans échantillonnage</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s), seed %1</source>
        <translation>
            <numerusform>%n bataille, graine %1</numerusform>
            <numerusform>%n batailles, graine %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, refining…</source>
        <translation>%1, affinage…</translation>
    </message>
    <message>
        <source>%1, stopped</source>
        <translation>%1, calcul arrêté</translation>
    </message>
    <message>
        <source>%1, cut short</source>
        <translation>%1, calcul écourté</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>(exact)</source>
        <translation>(exact)</translation>
    </message>
    <message>
        <source>You lose %1 of %2</source>
        <translation>Vous perdez %1 sur %2</translation>
    </message>
    <message>
        <source>They lose %1 of %2</source>
        <translation>L’ennemi perd %1 sur %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Attackers lost, of %1</source>
        <translation>Attaquants perdus, sur %1</translation>
    </message>
    <message>
        <source>Defenders lost, of %1</source>
        <translation>Défenseurs perdus, sur %1</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, sur %2</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Length of the battle</source>
        <translation>Durée de la bataille</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>Intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Losses and figures</source>
        <translation>Pertes et bilan</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Half the 95 % interval of the mean</source>
        <translation>Moitié de l’intervalle à 95&#xa0;% de la moyenne</translation>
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
        <translation>0 pour non, 1 pour oui</translation>
    </message>
    <message>
        <source>Chance of at least this</source>
        <translation>Probabilité d’au moins autant</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 won</source>
        <translation>Victoires&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 lost</source>
        <translation>Défaites&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 drawn</source>
        <translation>Nuls&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1, each within %2</source>
        <translation>%1, chaque fois en %2 au plus</translation>
    </message>
    <message>
        <source>%1, each by round %2</source>
        <translation>%1, au plus tard au tour %2</translation>
    </message>
    <message>
        <source>From %1 to %2, by what is unknown</source>
        <translation>De %1 à %2, selon les inconnues</translation>
    </message>
    <message>
        <source>%1 left, of %2</source>
        <translation>%1 restants, sur %2</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Indécis</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <translation>Victoire des attaquants</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <translation>Victoire des défenseurs</translation>
    </message>
    <message>
        <source>Calculated, not sampled</source>
        <translation>Calculé, sans échantillonnage</translation>
    </message>
</context>
<context>
    <name>ogame</name>
    <message>
        <source>shields fall in whole percents</source>
        <translation>boucliers entamés par pour cent entiers</translation>
    </message>
    <message>
        <source>Shields fall in whole percents, and the fraction of a shot is wasted. Some simulators take them point for point, which can turn a battle against Deathstars.</source>
        <translation>Les boucliers baissent par pour cent entiers, et la fraction restante d’un tir est perdue. Certains simulateurs les entament point par point, ce qui peut renverser une bataille contre des étoiles de la mort.</translation>
    </message>
    <message>
        <source>shields fall point for point</source>
        <translation>boucliers entamés point par point</translation>
    </message>
    <message>
        <source>Shields fall point for point. Most simulators take them in whole percents, which can turn a battle against Deathstars.</source>
        <translation>Les boucliers baissent point par point. La plupart des simulateurs les entament par pour cent entiers, ce qui peut renverser une bataille contre des étoiles de la mort.</translation>
    </message>
    <message>
        <source>a 1 % shot bounces</source>
        <translation>un tir à 1&#xa0;% ricoche</translation>
    </message>
    <message>
        <source>A shot of exactly 1 % of the full shield bounces.</source>
        <translation>Un tir valant exactement 1&#xa0;% du bouclier plein ricoche.</translation>
    </message>
    <message>
        <source>a 1 % shot counts</source>
        <translation>un tir à 1&#xa0;% compte</translation>
    </message>
    <message>
        <source>A shot of exactly 1 % of the full shield counts.</source>
        <translation>Un tir valant exactement 1&#xa0;% du bouclier plein compte.</translation>
    </message>
    <message>
        <source>A shot that bounces still rolls for an explosion.</source>
        <translation>Un tir qui ricoche donne quand même lieu à un jet d’explosion.</translation>
    </message>
    <message>
        <source>A shot that bounces does not roll for an explosion.</source>
        <translation>Un tir qui ricoche ne donne pas lieu à un jet d’explosion.</translation>
    </message>
    <message>
        <source>The Deathstar&apos;s rapid fire: %1.</source>
        <translation>Feu rapide de l’étoile de la mort&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A General&apos;s Light Fighter destroys a Deathstar outright in %1 of battles.</source>
        <translation>Le chasseur léger d’un Général détruit d’un coup une étoile de la mort dans %1 des batailles.</translation>
    </message>
    <message>
        <source>%1 debris</source>
        <translation>%1 de débris</translation>
    </message>
    <message>
        <source>%1. The real odds may be far worse.</source>
        <translation>%1. Les vraies chances peuvent être bien pires.</translation>
    </message>
    <message>
        <source>75 % loot</source>
        <translation>75&#xa0;% de butin</translation>
    </message>
    <message>
        <source>A Discoverer takes 75 % from an inactive player.</source>
        <translation>Un Explorateur pille 75&#xa0;% chez un joueur inactif.</translation>
    </message>
    <message>
        <source>retreat at %1 : 1</source>
        <translation>retraite à %1 contre 1</translation>
    </message>
    <message>
        <source>no retreat at %1 : 1</source>
        <translation>pas de retraite à %1 contre 1</translation>
    </message>
    <message>
        <source>The fleets stand at %1 : 1. From 5 : 1, or 3 : 1 with an Admiral, the ships of an active player under 500,000 points may flee. %2</source>
        <translation>Le rapport des flottes est de %1&#xa0;:&#xa0;1. Dès 5&#xa0;:&#xa0;1, ou 3&#xa0;:&#xa0;1 avec un Amiral, les vaisseaux d’un joueur actif de moins de 500&#xa0;000 points peuvent fuir. %2</translation>
    </message>
    <message>
        <source>Here they do.</source>
        <translation>Ici, ils fuient.</translation>
    </message>
    <message>
        <source>Here they stay.</source>
        <translation>Ici, ils restent.</translation>
    </message>
    <message>
        <source>no fuel</source>
        <translation>sans carburant</translation>
    </message>
    <message>
        <source>Fuel and flight time are left out until both the fleet and its target have coordinates.</source>
        <translation>Le carburant et la durée du vol sont omis tant que la flotte et sa cible n’ont pas toutes deux des coordonnées.</translation>
    </message>
    <message>
        <source>The game&apos;s combat code is not published. Fleets fire in their order and units by the game&apos;s ids; a shot that breaks a shield spills at once; all six rounds are fought; defences hit by missiles are not repaired.</source>
        <translation>Le code de combat du jeu n’est pas publié. Les flottes tirent dans l’ordre, et les unités selon leur identifiant dans le jeu&#xa0;; l’excédent d’un tir qui perce un bouclier passe aussitôt&#xa0;; les six tours sont livrés&#xa0;; les défenses frappées par des missiles ne sont pas réparées.</translation>
    </message>
    <message>
        <source>Missiles strike, and no fleet follows</source>
        <translation>Les missiles frappent, aucune flotte ne suit</translation>
    </message>
    <message>
        <source>destroyed by a General&apos;s lucky Light Fighter</source>
        <translation>destruction sur un coup de chance du chasseur léger d’un Général</translation>
    </message>
    <message>
        <source>launched</source>
        <translation>lancés</translation>
    </message>
    <message>
        <source>spent, each on one missile</source>
        <translation>dépensés, un par missile</translation>
    </message>
    <message>
        <source>destroyed by missiles</source>
        <translation>destruction par missiles</translation>
    </message>
    <message>
        <source>Loot: %1</source>
        <translation>Butin&#xa0;: %1</translation>
    </message>
    <message>
        <source>Debris made: %1</source>
        <translation>Débris créés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Losses, before repair</source>
        <translation>Pertes, avant réparation</translation>
    </message>
    <message>
        <source>Losses, after repair</source>
        <translation>Pertes, après réparation</translation>
    </message>
    <message>
        <source>Fuel ≈</source>
        <translation>Carburant ≈</translation>
    </message>
    <message>
        <source>Taken by Reapers</source>
        <translation>Pris par les faucheurs</translation>
    </message>
    <message>
        <source>Wreck field, ships</source>
        <translation>Champ d’épaves, vaisseaux</translation>
    </message>
    <message>
        <source>Profit</source>
        <translation>Profit</translation>
    </message>
    <message>
        <source>Profit with the debris</source>
        <translation>Profit avec les débris</translation>
    </message>
    <message>
        <source>Debris left in the field</source>
        <translation>Reste du champ de débris</translation>
    </message>
    <message>
        <source>Recyclers needed</source>
        <translation>Recycleurs requis</translation>
    </message>
    <message>
        <source>Moon chance</source>
        <translation>Probabilité de lune</translation>
    </message>
    <message>
        <source>Its diameter, in km</source>
        <translation>Son diamètre, en km</translation>
    </message>
    <message>
        <source>Large Cargo needed</source>
        <translation>Grands transporteurs requis</translation>
    </message>
    <message>
        <source>or Small Cargo</source>
        <translation>ou petits transporteurs</translation>
    </message>
    <message>
        <source>Flight, one way</source>
        <translation>Vol, aller simple</translation>
    </message>
    <message>
        <source>Missiles&apos; flight</source>
        <translation>Vol des missiles</translation>
    </message>
    <message>
        <source>Loot of %1</source>
        <translation>Butin pour %1</translation>
    </message>
    <message>
        <source>Unknown, and not in these odds: %1</source>
        <translation>Inconnu, donc hors de ces chances&#xa0;: %1</translation>
    </message>
    <message>
        <source>The scan did not reveal: %1. Only what is entered fights, so the real odds may be far worse. Scan with more probes, or enter a guess.</source>
        <translation>L’espionnage n’a pas révélé&#xa0;: %1. Seul ce qui est saisi combat&#xa0;: les vraies chances peuvent être bien pires. Envoyez plus de sondes, ou saisissez une estimation.</translation>
    </message>
    <message>
        <source>The game allows %1 fleets a side. Remove or merge some.</source>
        <translation>Le jeu autorise %1 flottes par camp. Supprimez-en ou fusionnez-en.</translation>
    </message>
    <message>
        <source>fights at levels %1 / %2 / %3</source>
        <translation>combat aux niveaux %1 / %2 / %3</translation>
    </message>
    <message>
        <source>Rapid fire</source>
        <translation>Feu rapide</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>For the types in this plan, against any target.</source>
        <translation>Pour les types de ce plan, contre toute cible.</translation>
    </message>
    <message>
        <source>%1 × %2 for level %3 and lifeforms</source>
        <translation>%1 × %2 pour le niveau %3 et les formes de vie</translation>
    </message>
    <message>
        <source>%1 × %2 for level %3</source>
        <translation>%1 × %2 pour le niveau %3</translation>
    </message>
    <message>
        <source>cannot fly, and stays at home</source>
        <translation>ne peut pas voler et reste à quai</translation>
    </message>
    <message>
        <source>It cannot fly, and only the first defender owns the planet. Move it there.</source>
        <translation>Cette unité ne peut pas voler, et seul le premier défenseur possède la planète. Transférez-la chez lui.</translation>
    </message>
    <message>
        <source>takes no part in the fleet battle</source>
        <translation>ne prend pas part au combat de flottes</translation>
    </message>
    <message>
        <source>flees before the battle</source>
        <translation>fuit avant la bataille</translation>
    </message>
    <message numerus="yes">
        <source>Its missiles reach %n system(s) within their galaxy, and the target is further. Launch them from nearer.</source>
        <translation>
            <numerusform>Ses missiles portent à %n système dans leur galaxie, et la cible est plus loin. Lancez-les de plus près.</numerusform>
            <numerusform>Ses missiles portent à %n systèmes dans leur galaxie, et la cible est plus loin. Lancez-les de plus près.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” are not coordinates, so flight and fuel are left out. Write them like 1:100:8.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne pas des coordonnées&#xa0;: le vol et le carburant sont donc omis. Écrivez-les sous la forme 1:100:8.</translation>
    </message>
    <message>
        <source>This fleet&apos;s speed moves in steps of %1. Choose one of those.</source>
        <translation>La vitesse de cette flotte se règle par paliers de %1. Choisissez-en un.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Propulsion</translation>
    </message>
    <message>
        <source>Combustion</source>
        <translation>Combustion</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulsion</translation>
    </message>
    <message>
        <source>Hyperspace</source>
        <translation>Hyperespace</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>0 for a ship that cannot fly.</source>
        <translation>0 pour un vaisseau qui ne vole pas.</translation>
    </message>
    <message>
        <source>Fuel</source>
        <translation>Carburant</translation>
    </message>
    <message>
        <source>Before research</source>
        <translation>Avant recherches</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Coque</translation>
    </message>
    <message>
        <source>A tenth of the structural integrity.</source>
        <translation>Un dixième des points de structure.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Fret</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Lifeform bonuses</source>
        <translation>Bonus des formes de vie</translation>
    </message>
    <message>
        <source>Fuel saved</source>
        <translation>Carburant économisé</translation>
    </message>
    <message>
        <source>Research and class</source>
        <translation>Recherche et classe</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Shielding</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Protection</translation>
    </message>
    <message>
        <source>Hyperspace Technology, which adds to cargo holds.</source>
        <translation>La technologie Hyperespace, qui agrandit les soutes.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Collector</source>
        <translation>Collecteur</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Discoverer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Alliance</source>
        <translation>Alliance</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerriers</translation>
    </message>
    <message>
        <source>Traders</source>
        <translation>Marchands</translation>
    </message>
    <message>
        <source>Researchers</source>
        <translation>Chercheurs</translation>
    </message>
    <message>
        <source>Levels already include class bonuses</source>
        <translation>Niveaux avec bonus de classe inclus</translation>
    </message>
    <message>
        <source>Class booster</source>
        <translation>Boost de classe</translation>
    </message>
    <message>
        <source>On the planet</source>
        <translation>Sur la planète</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Non vu</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>What the scan did not reveal. Untick it once you have entered it.</source>
        <translation>Ce que l’espionnage n’a pas révélé. Décochez une fois la saisie faite.</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inactif</translation>
    </message>
    <message>
        <source>Engineer</source>
        <translation>Ingénieur</translation>
    </message>
    <message>
        <source>Has a moon</source>
        <translation>A une lune</translation>
    </message>
    <message>
        <source>Space Dock</source>
        <translation>Dock spatial</translation>
    </message>
    <message>
        <source>Moon bonus</source>
        <translation>Bonus de lune</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>Recyclage</translation>
    </message>
    <message>
        <source>The share of the debris that a Rock&apos;tal building takes.</source>
        <translation>La part des débris que récupère un bâtiment des Roctas.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>such as 1:100:8</source>
        <translation>p.&#xa0;ex. 1:100:8</translation>
    </message>
    <message>
        <source>At the moon</source>
        <translation>Sur la lune</translation>
    </message>
    <message>
        <source>Hyper drive</source>
        <translation>Prop. hyperespace</translation>
    </message>
    <message>
        <source>Holds, hours</source>
        <translation>Stationne, h</translation>
    </message>
    <message>
        <source>For an ally who holds at the planet.</source>
        <translation>Pour un allié qui stationne sur la planète.</translation>
    </message>
    <message>
        <source>Goods aboard</source>
        <translation>Cargaison à bord</translation>
    </message>
    <message>
        <source>This attack</source>
        <translation>Cette attaque</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>50 % as a rule, 75 % from an honourable target and 100 % from a bandit.</source>
        <translation>50&#xa0;% en règle générale, 75&#xa0;% sur une cible honorable et 100&#xa0;% sur un bandit.</translation>
    </message>
    <message>
        <source>Missiles at</source>
        <translation>Cible des missiles</translation>
    </message>
    <message>
        <source>The defender&apos;s ships flee</source>
        <translation>Les vaisseaux du défenseur fuient</translation>
    </message>
    <message>
        <source>A tactical retreat. The ratio is under the assumptions.</source>
        <translation>Une retraite tactique. Le rapport de forces figure dans les hypothèses.</translation>
    </message>
    <message>
        <source>Universe</source>
        <translation>Univers</translation>
    </message>
    <message>
        <source>Ship debris</source>
        <translation>Flotte en débris</translation>
    </message>
    <message>
        <source>Defence debris</source>
        <translation>Défense en débris</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Reapers take</source>
        <translation>Part des faucheurs</translation>
    </message>
    <message>
        <source>Deuterium in debris</source>
        <translation>Deutérium dans les débris</translation>
    </message>
    <message>
        <source>Probe cargo</source>
        <translation>Fret des sondes</translation>
    </message>
    <message>
        <source>Cargo a level</source>
        <translation>Fret par niveau</translation>
    </message>
    <message>
        <source>What each level of Hyperspace Technology adds.</source>
        <translation>Ce qu’ajoute chaque niveau de technologie Hyperespace.</translation>
    </message>
    <message>
        <source>Wreck field from</source>
        <translation>Champ d’épaves dès</translation>
    </message>
    <message>
        <source>and fleet share</source>
        <translation>et part de la flotte</translation>
    </message>
    <message>
        <source>Fleet speed</source>
        <translation>Vitesse de flotte</translation>
    </message>
    <message>
        <source>Fuel use</source>
        <translation>Consommation</translation>
    </message>
    <message>
        <source>Galaxies</source>
        <translation>Galaxies</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systèmes</translation>
    </message>
    <message>
        <source>Round galaxies</source>
        <translation>Galaxies circulaires</translation>
    </message>
    <message>
        <source>Round systems</source>
        <translation>Systèmes circulaires</translation>
    </message>
    <message>
        <source>Skipped systems</source>
        <translation>Systèmes ignorés</translation>
    </message>
    <message>
        <source>Empty or inactive systems on the way, where the universe leaves those out.</source>
        <translation>Systèmes vides ou inactifs sur le trajet, si l’univers ne les compte pas.</translation>
    </message>
    <message>
        <source>General saves</source>
        <translation>Économie du Général</translation>
    </message>
    <message>
        <source>Where simulators disagree</source>
        <translation>Là où les simulateurs divergent</translation>
    </message>
    <message>
        <source>Shields fall</source>
        <translation>Baisse des boucliers</translation>
    </message>
    <message>
        <source>In whole percents</source>
        <translation>Par pour cent entiers</translation>
    </message>
    <message>
        <source>Point for point</source>
        <translation>Point par point</translation>
    </message>
    <message>
        <source>A 1 % shot</source>
        <translation>Un tir à 1&#xa0;%</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Ricoche</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Deathstar</source>
        <translation>Étoile de la mort</translation>
    </message>
    <message>
        <source>250 against probes</source>
        <translation>250 contre les sondes</translation>
    </message>
    <message>
        <source>1,250, as in version 7</source>
        <translation>1&#xa0;250, comme en version 7</translation>
    </message>
    <message>
        <source>Its rapid fire against probes, satellites and Crawlers.</source>
        <translation>Son feu rapide contre les sondes, les satellites et les foreuses.</translation>
    </message>
    <message>
        <source>A bounce can set off an explosion</source>
        <translation>Un ricochet peut faire exploser</translation>
    </message>
    <message>
        <source>Lucky fighter</source>
        <translation>Chasseur chanceux</translation>
    </message>
    <message>
        <source>The chance that an attacking General&apos;s Light Fighter destroys a Deathstar outright. One clone of the game uses 0.1 %.</source>
        <translation>La probabilité que le chasseur léger d’un Général attaquant détruise d’un coup une étoile de la mort. Un clone du jeu utilise 0,1&#xa0;%.</translation>
    </message>
    <message>
        <source>OGame</source>
        <translation>OGame</translation>
    </message>
    <message>
        <source>Copy an espionage report in the game, and press Ctrl+V here.

Then type your ships under the attackers, or paste your fleet&apos;s API string. The odds appear as soon as a ship is on its way.</source>
        <translation>Copiez un rapport d’espionnage dans le jeu, et appuyez ici sur Ctrl+V.

Saisissez ensuite vos vaisseaux sous les attaquants, ou collez la chaîne API de votre flotte. Les chances s’affichent dès qu’un vaisseau est en route.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Vaisseau</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Vaisseaux</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>Défenses</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Missile</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Missiles</translation>
    </message>
    <message>
        <source>Rapid fire goes on when no enemy is left alive, as in reports up to 2020.</source>
        <translation>Le feu rapide continue quand plus aucun ennemi n’est en vie, comme dans les rapports jusqu’en 2020.</translation>
    </message>
    <message>
        <source>Rapid fire stops when no enemy is left alive, as a report of 2024 suggests.</source>
        <translation>Le feu rapide cesse quand plus aucun ennemi n’est en vie, comme le suggère un rapport de 2024.</translation>
    </message>
    <message>
        <source>One percentage of each type of defence is repaired, drawn evenly within 10 points of the repair share. Under 10 losses, each unit has its own chance.</source>
        <translation>Un pourcentage de chaque type de défense est réparé, tiré uniformément à 10 points près de la part de réparation. Sous 10 pertes, chaque unité a sa propre chance.</translation>
    </message>
    <message>
        <source>Each destroyed defence has its own chance of repair.</source>
        <translation>Chaque défense détruite a sa propre chance d’être réparée.</translation>
    </message>
    <message>
        <source>In this universe ships leave %1 as debris and defences %2; %3 of the destroyed defences are repaired on average; Reapers take up to %4.</source>
        <translation>Dans cet univers, les vaisseaux laissent %1 en débris et les défenses %2&#xa0;; en moyenne, %3 des défenses détruites sont réparées&#xa0;; les faucheurs prennent jusqu’à %4.</translation>
    </message>
    <message>
        <source>food is loaded first</source>
        <translation>la nourriture est chargée d’abord</translation>
    </message>
    <message>
        <source>Food is loaded first, takes room from the rest, and counts for nothing in the profit.</source>
        <translation>La nourriture est chargée d’abord, prend de la place au reste et ne compte pas dans le profit.</translation>
    </message>
    <message>
        <source>the Refractor multiplies the moon chance</source>
        <translation>le réfracteur multiplie la probabilité de lune</translation>
    </message>
    <message>
        <source>The moon chance is an estimate: the Supra Refractor is taken to multiply it, where one guide adds half a point a level.</source>
        <translation>La probabilité de lune est une estimation&#xa0;: le supra-réfracteur la multiplie ici, alors qu’un guide ajoute un demi-point par niveau.</translation>
    </message>
    <message>
        <source>no system is skipped</source>
        <translation>aucun système n’est ignoré</translation>
    </message>
    <message>
        <source>In this universe flights skip empty or inactive systems. Enter how many lie on the way, or time and fuel may be too high.</source>
        <translation>Dans cet univers, les vols ignorent les systèmes vides ou inactifs. Saisissez leur nombre sur le trajet, sinon la durée et le carburant peuvent être trop élevés.</translation>
    </message>
    <message>
        <source>%1. They can turn a battle: enter them, or paste the report from the game&apos;s API.</source>
        <translation>%1. Ils peuvent renverser un combat&#xa0;: saisissez-les, ou collez le rapport de l’API du jeu.</translation>
    </message>
    <message>
        <source>Fuel follows the game&apos;s fleet page. How the discounts of classes and lifeforms combine is assumed. A General saves %1.</source>
        <translation>Le carburant suit la page Flotte du jeu. Le cumul des réductions des classes et des formes de vie est supposé. Un Général économise %1.</translation>
    </message>
    <message>
        <source>Other loading priorities of the fleet page than food first are left out. A wreck field is not counted as profit.</source>
        <translation>Les priorités de chargement de la page Flotte autres que la nourriture d’abord sont omises. Un champ d’épaves ne compte pas dans le profit.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Nourriture</translation>
    </message>
    <message>
        <source>This universe has no allied combat, so only one fleet fights on a side. Remove the others.</source>
        <translation>Cet univers n’a pas de combat groupé&#xa0;: une seule flotte combat par camp. Retirez les autres.</translation>
    </message>
    <message>
        <source>The player&apos;s total for each type, in percent. It holds whenever that type is fielded.</source>
        <translation>Le total du joueur pour chaque type, en pourcentage. Il vaut chaque fois que ce type est engagé.</translation>
    </message>
    <message>
        <source>lifeforms +%1</source>
        <translation>formes de vie +%1</translation>
    </message>
    <message>
        <source>the defences of %1</source>
        <translation>les défenses de %1</translation>
    </message>
    <message>
        <source>No lifeform bonuses were seen for %1</source>
        <translation>Aucun bonus des formes de vie n’a été vu pour %1</translation>
    </message>
    <message>
        <source>%1, less a point that the server loses in rounding</source>
        <translation>%1, moins un point que le serveur perd à l’arrondi</translation>
    </message>
    <message>
        <source>Structural integrity</source>
        <translation>Points de structure</translation>
    </message>
    <message>
        <source>The lifeform bonus to what the class gives: levels, speed, cargo and fuel.</source>
        <translation>Le bonus des formes de vie sur ce que donne la classe&#xa0;: niveaux, vitesse, fret et carburant.</translation>
    </message>
    <message>
        <source>Lifeform bonuses were not seen</source>
        <translation>Bonus des formes de vie non vus</translation>
    </message>
    <message>
        <source>What was imported cannot show them. Untick it if this player has none.</source>
        <translation>Ce qui a été importé ne peut pas les montrer. Décochez si ce joueur n’en a pas.</translation>
    </message>
    <message>
        <source>Its missiles stay in the silo</source>
        <translation>Ses missiles restent au silo</translation>
    </message>
    <message>
        <source>Debris in orbit</source>
        <translation>Débris en orbite</translation>
    </message>
    <message>
        <source>The field that is there already. It takes Recyclers, but is no profit of this battle and makes no moon.</source>
        <translation>Le champ déjà présent. Il demande des recycleurs, mais n’est pas un profit de ce combat et ne crée pas de lune.</translation>
    </message>
    <message>
        <source>Points added to the moon chance by events.</source>
        <translation>Points ajoutés à la probabilité de lune par les événements.</translation>
    </message>
    <message>
        <source>Refractor</source>
        <translation>Réfracteur</translation>
    </message>
    <message>
        <source>The Supra Refractor multiplies a moon&apos;s chance and size by 0.5 % a level.</source>
        <translation>Le supra-réfracteur augmente la probabilité et la taille d’une lune de 0,5&#xa0;% par niveau.</translation>
    </message>
    <message>
        <source>The universe has classes</source>
        <translation>L’univers a des classes</translation>
    </message>
    <message>
        <source>Collector&apos;s speed</source>
        <translation>Collecteur&#xa0;: vitesse</translation>
    </message>
    <message>
        <source>Collector&apos;s cargo</source>
        <translation>Collecteur&#xa0;: fret</translation>
    </message>
    <message>
        <source>General&apos;s speed</source>
        <translation>Général&#xa0;: vitesse</translation>
    </message>
    <message>
        <source>General&apos;s cargo</source>
        <translation>Général&#xa0;: fret</translation>
    </message>
    <message>
        <source>Recyclers&apos; speed</source>
        <translation>Recycleurs&#xa0;: vitesse</translation>
    </message>
    <message>
        <source>For a General&apos;s Recyclers.</source>
        <translation>Pour les recycleurs d’un Général.</translation>
    </message>
    <message>
        <source>Recyclers save</source>
        <translation>Recycleurs&#xa0;: économie</translation>
    </message>
    <message>
        <source>A General flies in 5 % steps</source>
        <translation>Le Général vole par pas de 5&#xa0;%</translation>
    </message>
    <message>
        <source>A General&apos;s wrecks are saved</source>
        <translation>Le Général a un champ d’épaves</translation>
    </message>
    <message>
        <source>A Discoverer loots 75 %</source>
        <translation>L’Explorateur pille 75&#xa0;%</translation>
    </message>
    <message>
        <source>Plunder food</source>
        <translation>Piller la nourriture</translation>
    </message>
    <message>
        <source>Allied combat</source>
        <translation>Combat groupé</translation>
    </message>
    <message>
        <source>A probe holds</source>
        <translation>Fret d’une sonde</translation>
    </message>
    <message>
        <source>Wreck fields</source>
        <translation>Champs d’épaves</translation>
    </message>
    <message>
        <source>Dock repairs</source>
        <translation>Le dock répare</translation>
    </message>
    <message>
        <source>At level 1 of the Space Dock. Higher levels rise in proportion.</source>
        <translation>Au niveau 1 du Dock spatial. Les niveaux supérieurs augmentent en proportion.</translation>
    </message>
    <message>
        <source>Holding speed</source>
        <translation>Vitesse alliée</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>la même</translation>
    </message>
    <message>
        <source>The fleet speed of an ally who flies to hold at the planet.</source>
        <translation>La vitesse de flotte d’un allié qui vient stationner sur la planète.</translation>
    </message>
    <message>
        <source>Flights skip empty or inactive systems</source>
        <translation>Ignorer les systèmes vides ou inactifs</translation>
    </message>
    <message>
        <source>The share of the fuel. Each universe sets its own.</source>
        <translation>La part du carburant. Chaque univers fixe la sienne.</translation>
    </message>
    <message>
        <source>What the classes give</source>
        <translation>Ce que donnent les classes</translation>
    </message>
    <message>
        <source>Repair is drawn</source>
        <translation>Tirage des réparations</translation>
    </message>
    <message>
        <source>For each type</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>For each unit</source>
        <translation>Par unité</translation>
    </message>
    <message>
        <source>Rapid fire outlasts the enemy</source>
        <translation>Le feu rapide survit à l’ennemi</translation>
    </message>
    <message>
        <source>As in reports up to 2020. It changes the shots in the log, and never the outcome.</source>
        <translation>Comme dans les rapports jusqu’en 2020. Cela change les tirs du journal, jamais l’issue.</translation>
    </message>
    <message>
        <source>The game allows %1 players a side, and by its research or its owner this fleet belongs to one more. Remove it, or check those.</source>
        <translation>Le jeu permet %1 joueurs par camp, et d’après ses recherches ou son propriétaire cette flotte appartient à un de plus. Retirez-la, ou vérifiez-les.</translation>
    </message>
    <message>
        <source>It would delay the attack by more than 30 %, so the game will not let it join. Send it sooner or faster.</source>
        <translation>Elle retarderait l’attaque de plus de 30&#xa0;%, et le jeu refusera qu’elle s’y joigne. Envoyez-la plus tôt ou plus vite.</translation>
    </message>
    <message>
        <source>One more attack today breaks the bashing limit. Wait, or choose another target.</source>
        <translation>Une attaque de plus aujourd’hui dépasse la limite de bash. Attendez, ou choisissez une autre cible.</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Propriétaire</translation>
    </message>
    <message>
        <source>as the first fleet</source>
        <translation>comme la première flotte</translation>
    </message>
    <message>
        <source>The player whose fleet it is. Allies share the profit, and their ships are not from your hangar.</source>
        <translation>Le joueur à qui appartient la flotte. Les alliés partagent le profit, et leurs vaisseaux ne viennent pas de votre hangar.</translation>
    </message>
    <message>
        <source>Its owner harvests the debris</source>
        <translation>Son propriétaire recycle les débris</translation>
    </message>
    <message>
        <source>Joins after</source>
        <translation>Rejoint après</translation>
    </message>
    <message>
        <source>just in time</source>
        <translation>juste à temps</translation>
    </message>
    <message>
        <source>When it sets out, counted from the launch of the attack, such as 10m.</source>
        <translation>Quand elle part, à compter du lancement de l’attaque, par exemple 10m.</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>Espionné le</translation>
    </message>
    <message>
        <source>such as 2027-01-01 21:30</source>
        <translation>par ex. 2027-01-01 21:30</translation>
    </message>
    <message>
        <source>Attacks today</source>
        <translation>Attaques du jour</translation>
    </message>
    <message>
        <source>Yours in the last 24 hours, which count towards the bashing limit.</source>
        <translation>Les vôtres dans les dernières 24 heures, qui comptent pour la limite de bash.</translation>
    </message>
    <message>
        <source>Moon&apos;s size, km</source>
        <translation>Taille de la lune, km</translation>
    </message>
    <message>
        <source>For an attempt to destroy it.</source>
        <translation>Pour une tentative de destruction.</translation>
    </message>
    <message>
        <source>My planets</source>
        <translation>Mes planètes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>One to a line, such as 1:100:8 Home. The Targets tab can set out from any of them.</source>
        <translation>Une par ligne, par exemple 1:100:8 Mère. L’onglet Cibles peut partir de chacune.</translation>
    </message>
    <message>
        <source>Timing and shares</source>
        <translation>Horaires et parts</translation>
    </message>
    <message>
        <source>Launch at</source>
        <translation>Lancement à</translation>
    </message>
    <message>
        <source>such as 21:30</source>
        <translation>par ex. 21:30</translation>
    </message>
    <message>
        <source>The time of day at which the attack sets out, for a timetable by the clock.</source>
        <translation>L’heure à laquelle l’attaque part, pour un horaire à l’horloge.</translation>
    </message>
    <message>
        <source>Recyclers&apos; gap, s</source>
        <translation>Écart recycleurs, s</translation>
    </message>
    <message>
        <source>How many seconds after the battle the Recyclers are to arrive.</source>
        <translation>Combien de secondes après la bataille les recycleurs doivent arriver.</translation>
    </message>
    <message>
        <source>Profit is split</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>Equally</source>
        <translation>À parts égales</translation>
    </message>
    <message>
        <source>By the worth of the fleets</source>
        <translation>Selon la valeur des flottes</translation>
    </message>
    <message>
        <source>Bashing limit</source>
        <translation>Limite de bash</translation>
    </message>
    <message>
        <source>Attacks in 24 hours on one planet or moon of an active player. 0 is no limit.</source>
        <translation>Attaques en 24 heures sur une planète ou une lune d’un joueur actif. 0 signifie sans limite.</translation>
    </message>
    <message>
        <source>Raids</source>
        <translation>Raids</translation>
    </message>
    <message>
        <source>Missiles needed</source>
        <translation>Missiles nécessaires</translation>
    </message>
    <message>
        <source>To destroy</source>
        <translation>À détruire</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>One missile destroys</source>
        <translation>Un missile détruit</translation>
    </message>
    <message>
        <source>Their cost</source>
        <translation>Leur coût</translation>
    </message>
    <message>
        <source>All defences</source>
        <translation>Toutes les défenses</translation>
    </message>
    <message>
        <source>Each line is for missiles aimed at that type, which deal %1 each.</source>
        <translation>Chaque ligne vaut pour des missiles visant ce type, qui infligent %1 chacun.</translation>
    </message>
    <message numerus="yes">
        <source>It includes %n for the interceptors.</source>
        <translation>
            <numerusform>Dont %n pour les missiles d’interception.</numerusform>
            <numerusform>Dont %n pour les missiles d’interception.</numerusform>
        </translation>
    </message>
    <message>
        <source>A moon&apos;s scan does not show the interceptors on its planet, so enter those too.</source>
        <translation>Le rapport d’une lune ne montre pas les missiles d’interception de sa planète&#xa0;: saisissez-les aussi.</translation>
    </message>
    <message>
        <source>Ships to lose for a moon shot</source>
        <translation>Vaisseaux à perdre pour une tentative de lune</translation>
    </message>
    <message>
        <source>Any one of these leaves the %1 debris that give the full %2. Five attempts then succeed with %3, and eleven with %4.</source>
        <translation>Chacune de ces quantités laisse les %1 de débris qui donnent le maximum de %2. Cinq tentatives réussissent alors à %3, et onze à %4.</translation>
    </message>
    <message>
        <source>Destroying the moon</source>
        <translation>Détruire la lune</translation>
    </message>
    <message>
        <source>Deathstars</source>
        <translation>Étoiles de la mort</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Moon destroyed</source>
        <translation>Lune détruite</translation>
    </message>
    <message>
        <source>Deathstars lost</source>
        <translation>Étoiles perdues</translation>
    </message>
    <message>
        <source>Its size is not entered, so %1 km is assumed.</source>
        <translation>Sa taille n’est pas saisie&#xa0;: on suppose %1 km.</translation>
    </message>
    <message>
        <source>Each wave must first win its battle, and then loses all its Deathstars with %1. It takes %2 in one wave to be certain.</source>
        <translation>Chaque vague doit d’abord gagner sa bataille, puis perd toutes ses étoiles de la mort à %1. Il en faut %2 en une vague pour être certain.</translation>
    </message>
    <message>
        <source>These are the Deathstars that survive this battle on average, which they win with %1. The mission takes no loot and no allies.</source>
        <translation>Ce sont les étoiles de la mort qui survivent en moyenne à cette bataille, gagnée à %1. La mission ne prend ni butin ni alliés.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Who sends what to whom</source>
        <translation>Qui envoie quoi à qui</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Settlement, by the worth of the fleets</source>
        <translation>Partage, selon la valeur des flottes</translation>
    </message>
    <message>
        <source>Settlement, in equal shares</source>
        <translation>Partage, à parts égales</translation>
    </message>
    <message>
        <source>Brought</source>
        <translation>Apporté</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>Outlay</source>
        <translation>Dépenses</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Reçoit</translation>
    </message>
    <message>
        <source>On the mean result, and by the players&apos; custom: losses and fuel are repaid first, resource by resource.</source>
        <translation>Sur le résultat moyen, et selon l’usage des joueurs&#xa0;: pertes et carburant sont remboursés d’abord, ressource par ressource.</translation>
    </message>
    <message>
        <source>The Recyclers&apos; fuel is not counted.</source>
        <translation>Le carburant des recycleurs n’est pas compté.</translation>
    </message>
    <message>
        <source>The debris counts once a fleet&apos;s form says who harvests it.</source>
        <translation>Les débris comptent dès que le formulaire d’une flotte dit qui les recycle.</translation>
    </message>
    <message>
        <source>%1 (+%2 d)</source>
        <translation>%1 (+%2 j)</translation>
    </message>
    <message>
        <source>%1 (−%2 d)</source>
        <translation>%1 (−%2 j)</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>refusée</translation>
    </message>
    <message>
        <source>delays by %1</source>
        <translation>retarde de %1</translation>
    </message>
    <message>
        <source>no delay</source>
        <translation>sans retard</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Last chance to join</source>
        <translation>Dernier départ possible</translation>
    </message>
    <message>
        <source>leads</source>
        <translation>mène</translation>
    </message>
    <message>
        <source>A fleet that joins after its launch time delays them all. The way home is assumed to take as long as the way out.</source>
        <translation>Une flotte qui part après son heure les retarde toutes. On suppose que le retour dure autant que l’aller.</translation>
    </message>
    <message numerus="yes">
        <source>%n Recycler(s)</source>
        <translation>
            <numerusform>%n recycleur</numerusform>
            <numerusform>%n recycleurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Recyclers can only be sent to a field that exists; a lost probe makes one.</source>
        <translation>Les recycleurs ne peuvent partir que vers un champ qui existe&#xa0;; une sonde perdue en crée un.</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Only the first %1 fleets are shown.</source>
        <translation>Seules les %1 premières flottes sont montrées.</translation>
    </message>
    <message>
        <source>The battle is at %1.</source>
        <translation>La bataille a lieu à %1.</translation>
    </message>
    <message>
        <source>Times count from the launch, and the battle is at %1.</source>
        <translation>Les temps comptent depuis le lancement, et la bataille a lieu à %1.</translation>
    </message>
    <message>
        <source>research guessed</source>
        <translation>recherches supposées</translation>
    </message>
    <message>
        <source>The scan did not reveal their research. It is taken to lie within 3 levels of yours, or from 6 to 16 if yours is not entered. Type over it if you know better.</source>
        <translation>L’espionnage n’a pas révélé leurs recherches. Elles sont supposées à 3 niveaux près des vôtres, ou de 6 à 16 si les vôtres ne sont pas saisies. Remplacez-les si vous en savez plus.</translation>
    </message>
</context>
<context>
    <name>ogame names</name>
    <message>
        <source>Light Fighter</source>
        <translation>Chasseur léger</translation>
    </message>
    <message>
        <source>Heavy Fighter</source>
        <translation>Chasseur lourd</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Vaisseau de bataille</translation>
    </message>
    <message>
        <source>Battlecruiser</source>
        <translation>Traqueur</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bombardier</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destructeur</translation>
    </message>
    <message>
        <source>Deathstar</source>
        <translation>Étoile de la mort</translation>
    </message>
    <message>
        <source>Reaper</source>
        <translation>Faucheur</translation>
    </message>
    <message>
        <source>Pathfinder</source>
        <translation>Éclaireur</translation>
    </message>
    <message>
        <source>Small Cargo</source>
        <translation>Petit transporteur</translation>
    </message>
    <message>
        <source>Large Cargo</source>
        <translation>Grand transporteur</translation>
    </message>
    <message>
        <source>Colony Ship</source>
        <translation>Vaisseau de colonisation</translation>
    </message>
    <message>
        <source>Recycler</source>
        <translation>Recycleur</translation>
    </message>
    <message>
        <source>Espionage Probe</source>
        <translation>Sonde d’espionnage</translation>
    </message>
    <message>
        <source>Solar Satellite</source>
        <translation>Satellite solaire</translation>
    </message>
    <message>
        <source>Crawler</source>
        <translation>Foreuse</translation>
    </message>
    <message>
        <source>Rocket Launcher</source>
        <translation>Lanceur de missiles</translation>
    </message>
    <message>
        <source>Light Laser</source>
        <translation>Artillerie laser légère</translation>
    </message>
    <message>
        <source>Heavy Laser</source>
        <translation>Artillerie laser lourde</translation>
    </message>
    <message>
        <source>Gauss Cannon</source>
        <translation>Canon de Gauss</translation>
    </message>
    <message>
        <source>Ion Cannon</source>
        <translation>Artillerie à ions</translation>
    </message>
    <message>
        <source>Plasma Turret</source>
        <translation>Lanceur de plasma</translation>
    </message>
    <message>
        <source>Small Shield Dome</source>
        <translation>Petit bouclier</translation>
    </message>
    <message>
        <source>Large Shield Dome</source>
        <translation>Grand bouclier</translation>
    </message>
    <message>
        <source>Anti-Ballistic Missiles</source>
        <translation>Missile d’interception</translation>
    </message>
    <message>
        <source>Interplanetary Missiles</source>
        <translation>Missile interplanétaire</translation>
    </message>
</context>
<context>
    <name>plan</name>
    <message>
        <source>Use a share from %1 to %2 (%3).</source>
        <translation>Utilisez une proportion de %1 à %2 (%3).</translation>
    </message>
    <message>
        <source>Use a number from %1 to %2.</source>
        <translation>Utilisez un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>Use a whole number from %1 to %2.</source>
        <translation>Utilisez un entier de %1 à %2.</translation>
    </message>
    <message>
        <source>In %1 the mark could group thousands or begin the decimals. Leave it out, or add a fourth decimal.</source>
        <translation>Dans %1, le séparateur peut marquer les milliers comme les décimales. Supprimez-le, ou ajoutez une quatrième décimale.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. %3</source>
        <translation>%1 ne peut pas valoir %2. %3</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use true or false.</source>
        <translation>%1 ne peut pas valoir %2. Utilisez true ou false.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Valeurs possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use a time from now, such as 1:30, 1:30:15 or 1h 30m; a bare number is seconds.</source>
        <translation>%1 ne peut pas valoir %2. Indiquez un délai, comme 1:30, 1:30:15 ou 1h 30m&#xa0;; un nombre seul compte en secondes.</translation>
    </message>
    <message>
        <source>%1 can list at most %2 items.</source>
        <translation>%1 ne peut pas contenir plus de %2 éléments.</translation>
    </message>
    <message>
        <source>%1 must be a list of the names of groups.</source>
        <translation>%1 doit être une liste de noms de groupes.</translation>
    </message>
    <message>
        <source>The key “%1” is not known. Use: %2.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue. Utilisez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is missing. Give: %2.</source>
        <translation>Il manque «&#xa0;%1&#xa0;». Indiquez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 cannot be %2. Use text in quotation marks.</source>
        <translation>%1 ne peut pas valoir %2. Utilisez du texte entre guillemets.</translation>
    </message>
    <message>
        <source>The key “%1” is not known, and has no effect. %2</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue et reste sans effet. %2</translation>
    </message>
    <message>
        <source>“%1” is given twice. Remove one.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois. Supprimez le doublon.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use an object such as %2.</source>
        <translation>Ceci ne peut pas valoir %1. Utilisez un objet tel que %2.</translation>
    </message>
    <message>
        <source>The kind</source>
        <translation>La catégorie</translation>
    </message>
    <message>
        <source>Two entries have this name. Rename or remove one.</source>
        <translation>Deux fiches portent ce nom. Renommez ou supprimez l’une d’elles.</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Le nombre</translation>
    </message>
    <message>
        <source>%1 have no slot “%2”, so what is in it has no effect. %3</source>
        <translation>La catégorie «&#xa0;%1&#xa0;» n’a pas d’emplacement «&#xa0;%2&#xa0;»&#xa0;: son contenu reste sans effet. %3</translation>
    </message>
    <message>
        <source>This plan was made for the rules “%1”. It is fought under “%2”.</source>
        <translation>Ce plan a été fait pour les règles «&#xa0;%1&#xa0;». Il est simulé avec «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This plan already has a “%1” of another kind. Rename one of the two.</source>
        <translation>Ce plan contient déjà «&#xa0;%1&#xa0;» dans une autre catégorie. Renommez l’une des deux fiches.</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>%1 has estimates, not the game&apos;s figures, for: %2.</source>
        <translation>%1 a des estimations, et non les valeurs du jeu, pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is of the kind “%2”, which cannot go here. %3</source>
        <translation>«&#xa0;%1&#xa0;» est de la catégorie «&#xa0;%2&#xa0;», qui n’a pas sa place ici. %3</translation>
    </message>
    <message>
        <source>%1 belongs to “%2”, and this plan is for “%3”. %4</source>
        <translation>%1 appartient à «&#xa0;%2&#xa0;», alors que ce plan est fait pour «&#xa0;%3&#xa0;». %4</translation>
    </message>
    <message>
        <source>The catalogue has no %1. %2</source>
        <translation>Le catalogue ne contient pas %1. %2</translation>
    </message>
    <message>
        <source>Add it, or choose another.</source>
        <translation>Ajoutez cette fiche, ou choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The nearest: %1.</source>
        <translation>Noms les plus proches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The catalogue has no “%1”. Add it, or choose another.</source>
        <translation>Le catalogue ne contient pas «&#xa0;%1&#xa0;». Ajoutez cette fiche, ou choisissez-en une autre.</translation>
    </message>
    <message>
        <source>There are no attackers yet. Add at least one unit.</source>
        <translation>Il n’y a pas encore d’attaquants. Ajoutez au moins une unité.</translation>
    </message>
    <message>
        <source>There are no defenders yet. Add at least one unit.</source>
        <translation>Il n’y a pas encore de défenseurs. Ajoutez au moins une unité.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more problem(s).</source>
        <translation>
            <numerusform>… et %n autre problème.</numerusform>
            <numerusform>… et %n autres problèmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>“%1” is a “%2”, which %3 does not have.</source>
        <translation>«&#xa0;%1&#xa0;» est de la catégorie «&#xa0;%2&#xa0;», qui n’existe pas dans %3.</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>Rules revision</source>
        <translation>Version des règles</translation>
    </message>
    <message>
        <source>Attackers</source>
        <translation>Attaquants</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Défenseurs</translation>
    </message>
    <message>
        <source>No group is called %1. %2</source>
        <translation>Aucun groupe ne s’appelle %1. %2</translation>
    </message>
    <message>
        <source>Several groups are called %1. Rename one.</source>
        <translation>Plusieurs groupes s’appellent %1. Renommez-en un.</translation>
    </message>
    <message>
        <source>There is no example %1. %2</source>
        <translation>Il n’y a pas d’exemple %1. %2</translation>
    </message>
    <message>
        <source>This cannot be %1. Use an object in braces.</source>
        <translation>Ceci ne peut pas valoir %1. Utilisez un objet entre accolades.</translation>
    </message>
    <message>
        <source>“%1” is missing. Add it.</source>
        <translation>Il manque «&#xa0;%1&#xa0;». Ajoutez cette clé.</translation>
    </message>
    <message>
        <source>The count cannot be %1. Use a whole number of units.</source>
        <translation>Le nombre ne peut pas valoir %1. Utilisez un nombre entier d’unités.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use a list in square brackets.</source>
        <translation>Ceci ne peut pas valoir %1. Utilisez une liste entre crochets.</translation>
    </message>
    <message>
        <source>This cannot be %1. Use text in quotation marks.</source>
        <translation>Ceci ne peut pas valoir %1. Utilisez du texte entre guillemets.</translation>
    </message>
    <message>
        <source>Benched</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>The side</source>
        <translation>Le camp</translation>
    </message>
    <message>
        <source>“side” is missing. Add “attacker” or “defender”.</source>
        <translation>Il manque «&#xa0;side&#xa0;». Ajoutez «&#xa0;attacker&#xa0;» ou «&#xa0;defender&#xa0;».</translation>
    </message>
    <message>
        <source>The origin</source>
        <translation>L’origine</translation>
    </message>
    <message>
        <source>The format</source>
        <translation>Le format</translation>
    </message>
    <message>
        <source>This plan is in format %1, and this Muster reads format %2. Open it in a newer Muster.</source>
        <translation>Ce plan est au format %1, et ce Muster lit le format %2. Ouvrez-le dans un Muster plus récent.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 groups and %2 rows. Give like units one row with a count.</source>
        <translation>Un plan est limité à %1 groupes et %2 lignes. Réunissez les unités identiques sur une ligne, avec leur nombre.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 entries. Remove those that it does not use.</source>
        <translation>Un plan est limité à %1 fiches. Supprimez celles qu’il n’utilise pas.</translation>
    </message>
    <message>
        <source>There is no game %1. Use one of: %2.</source>
        <translation>Il n’y a pas de jeu %1. Valeurs possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are one name to Muster, so the second is now “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont un même nom pour Muster&#xa0;; le second est donc devenu «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Only the price is an estimate for: %1.</source>
        <translation>Seul le prix est une estimation pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 must give figures for each type of unit, such as %2.</source>
        <translation>%1 doit donner des valeurs pour chaque type d’unité, par exemple %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>%n type</numerusform>
            <numerusform>%n types</numerusform>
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
        <translation>illimité</translation>
    </message>
    <message>
        <source>The most that advice may add to the cost of your side.</source>
        <translation>Le maximum que les conseils peuvent ajouter au coût de votre camp.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Equip My Side</source>
        <translation>Équiper mon camp</translation>
    </message>
    <message>
        <source>A stock can name at most %1 entries. Leave out those that no battle needs.</source>
        <translation>Un stock peut nommer au plus %1 entrées. Omettez celles dont aucune bataille n’a besoin.</translation>
    </message>
    <message>
        <source>The number owned</source>
        <translation>Le nombre possédé</translation>
    </message>
    <message>
        <source>Your side uses %1, and you own %2. Use fewer, or correct the stock.</source>
        <translation>Votre camp en utilise %1, et vous en possédez %2. Utilisez-en moins, ou corrigez le stock.</translation>
    </message>
    <message>
        <source>A plan can hold at most %1 opponents. Remove some, or share them among several plans.</source>
        <translation>Un plan contient au plus %1 adversaires. Retirez-en, ou répartissez-les entre plusieurs plans.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>But</translation>
    </message>
    <message>
        <source>What counts as success, for the verdict and for all advice.</source>
        <translation>Ce qui compte comme réussite, pour le verdict et pour tous les conseils.</translation>
    </message>
    <message>
        <source>A result has no key “%1”. Remove it.</source>
        <translation>Un résultat n’a pas de clé « %1 ». Retirez-la.</translation>
    </message>
    <message>
        <source>A plan has a limit of %1 unknowns. Give some of them one number.</source>
        <translation>Un plan est limité à %1 inconnues. Donnez un seul nombre à certaines.</translation>
    </message>
    <message>
        <source>Some values of the unknowns make no battle, and the odds leave those out. %1</source>
        <translation>Certaines valeurs des inconnues ne donnent aucune bataille, et les chances les ignorent. %1</translation>
    </message>
    <message>
        <source>%1 cannot be this object. Write an unknown as %2.</source>
        <translation>%1 ne peut pas être cet objet. Écrivez une inconnue ainsi : %2.</translation>
    </message>
    <message>
        <source>%1 cannot run from %2 down to %3. Put the lower end first.</source>
        <translation>%1 ne peut pas descendre de %2 à %3. Mettez la borne basse en premier.</translation>
    </message>
    <message>
        <source>%1 cannot be an unknown. Use one number.</source>
        <translation>%1 ne peut pas être une inconnue. Utilisez un seul nombre.</translation>
    </message>
    <message>
        <source>No row has the id “%1”. Use the id of one.</source>
        <translation>Aucune ligne n’a l’identifiant « %1 ». Utilisez celui d’une ligne.</translation>
    </message>
    <message>
        <source>A row has no field “%1”. Remove it.</source>
        <translation>Une ligne n’a pas de champ « %1 ». Retirez-le.</translation>
    </message>
    <message>
        <source>Next Fight</source>
        <translation>Combat suivant</translation>
    </message>
    <message>
        <source>Rounds fought</source>
        <translation>Tours joués</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>planets4</name>
    <message>
        <source>phase 1&apos;s formulas</source>
        <translation>les formules de la phase 1</translation>
    </message>
    <message>
        <source>Phase 1&apos;s formulas are not published, and these have not been compared with the host. Each side fires one volley, which kills %1 of its fire over the target&apos;s toughness, give or take %2. All losses and odds are estimates.</source>
        <translation>Les formules de la phase 1 ne sont pas publiées, et celles-ci n’ont pas été confrontées au programme hôte. Chaque camp tire une salve, qui tue %1 de son feu divisé par la résistance de la cible, à %2 près. Toutes les pertes et les chances sont des estimations.</translation>
    </message>
    <message>
        <source>a rush-back penalty of %1</source>
        <translation>un malus de retour précipité de %1</translation>
    </message>
    <message>
        <source>An army that rushes home loses %1 of its fire and strength. The real penalty is not published.</source>
        <translation>Une armée qui rentre en hâte perd %1 de son feu et de sa force. Le vrai malus n’est pas publié.</translation>
    </message>
    <message>
        <source>the fighters&apos; strength</source>
        <translation>la force des chasseurs</translation>
    </message>
    <message>
        <source>The game shows no combat stat for fighters. Their strength here: %1.</source>
        <translation>Le jeu n’affiche aucune valeur de combat pour les chasseurs. Leur force ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>who attacks first</source>
        <translation>qui attaque en premier</translation>
    </message>
    <message>
        <source>The sources disagree on which of two armies attacks, and so cancels the other&apos;s attack. Here: %1.</source>
        <translation>Les sources divergent sur celle des deux armées qui attaque, annulant ainsi l’attaque de l’autre. Ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the order of the two invasion modes</source>
        <translation>l’ordre des deux modes d’invasion</translation>
    </message>
    <message>
        <source>The order of the two invasion modes is not published; the wiki lists Crush Kill Destroy! first. Here it has rank %1 and Capture! has %2. Equal ranks toss a coin.</source>
        <translation>L’ordre des deux modes d’invasion n’est pas publié&#xa0;; le wiki cite Crush Kill Destroy! en premier. Ici, ce mode a le rang %1 et Capture! le rang %2. À rang égal, on tire à pile ou face.</translation>
    </message>
    <message>
        <source>what blocks a raid</source>
        <translation>ce qui bloque un raid</translation>
    </message>
    <message>
        <source>After a block the invader attacks. The troops and high guard that count for it: %1.</source>
        <translation>Après un blocage, l’envahisseur attaque. Troupes et haute garde prises en compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Crush Kill Destroy! spares %1 of the surviving defenders as prisoners.</source>
        <translation>Crush Kill Destroy! épargne %1 des défenseurs survivants, faits prisonniers.</translation>
    </message>
    <message>
        <source>The psi bonus raises fire and strength, that of Psi Warriors too, and shrinks as they die.</source>
        <translation>Le bonus psi augmente le feu et la force, y compris ceux des guerriers psi, et diminue à mesure qu’ils meurent.</translation>
    </message>
    <message>
        <source>The Borg&apos;s drones are their colonists. They are drafted once, before marshalling, whatever the modes.</source>
        <translation>Les drones des Borgs sont leurs colons. Ils sont enrôlés une seule fois, avant la mobilisation, quels que soient les modes.</translation>
    </message>
    <message>
        <source>Every order of the pairs is equally likely. A base marshals afresh for each, from what it has left.</source>
        <translation>Tous les ordres des paires sont équiprobables. Pour chacune, une base mobilise de nouveau, avec ce qui lui reste.</translation>
    </message>
    <message>
        <source>phase 1</source>
        <translation>phase 1</translation>
    </message>
    <message>
        <source>rush back</source>
        <translation>retour précipité</translation>
    </message>
    <message>
        <source>fighters</source>
        <translation>chasseurs</translation>
    </message>
    <message>
        <source>order of invasion modes</source>
        <translation>ordre des modes d’invasion</translation>
    </message>
    <message>
        <source>race ratings</source>
        <translation>indices des races</translation>
    </message>
    <message>
        <source>An estimate. Assumed: %1.</source>
        <translation>Estimation. Hypothèses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A defending base is taken</source>
        <translation>Une base en défense est prise</translation>
    </message>
    <message>
        <source>An attacking base is lost</source>
        <translation>Une base attaquante est perdue</translation>
    </message>
    <message>
        <source>The defenders hold</source>
        <translation>Les défenseurs tiennent</translation>
    </message>
    <message>
        <source>No invasion gets through</source>
        <translation>Aucune invasion n’aboutit</translation>
    </message>
    <message>
        <source>Prisoners taken</source>
        <translation>Prisonniers capturés</translation>
    </message>
    <message>
        <source>Vehicles and guns taken</source>
        <translation>Véhicules et canons pris</translation>
    </message>
    <message>
        <source>More troops do not take %1 as the modes stand.</source>
        <translation>Avec ces modes, ajouter des troupes ne permet pas de prendre %1.</translation>
    </message>
    <message>
        <source>Sending %1 (%2 in the base) gives the best chance to take %3: %4.</source>
        <translation>En envoyer %1 (%2 dans la base) donne les meilleures chances de prendre %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The first chance comes at %1.</source>
        <translation>Les premières chances apparaissent à %1.</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Troops sent by %1</source>
        <translation>Troupes envoyées par %1</translation>
    </message>
    <message>
        <source>Chance to capture</source>
        <translation>Chances de capture</translation>
    </message>
    <message>
        <source>As if %1 were on Capture!</source>
        <translation>Comme si %1 était en mode Capture!</translation>
    </message>
    <message>
        <source>The capture line is what it would take without phase 1.</source>
        <translation>Le seuil de capture est ce qu’il faudrait sans la phase 1.</translation>
    </message>
    <message>
        <source>Capture line</source>
        <translation>Seuil de capture</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Kills at each luck</source>
        <translation>Tués selon la chance</translation>
    </message>
    <message>
        <source>Luck, %</source>
        <translation>Chance, %</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Fire of one</source>
        <translation>Feu unitaire</translation>
    </message>
    <message>
        <source>Fire in all</source>
        <translation>Feu total</translation>
    </message>
    <message>
        <source>Share killed</source>
        <translation>Part tuée</translation>
    </message>
    <message>
        <source>Of the class, by this kind&apos;s fire alone</source>
        <translation>De la classe, par le seul feu de ce type</translation>
    </message>
    <message>
        <source>Phase 1 is an assumed model. Fire is at even luck, before any losses.</source>
        <translation>La phase 1 est un modèle supposé. Le feu est donné à chance neutre, avant toute perte.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the fighter&apos;s own rating</source>
        <translation>l’indice propre au chasseur</translation>
    </message>
    <message>
        <source>power %1 × %2</source>
        <translation>puissance %1 × %2</translation>
    </message>
    <message>
        <source>At full value</source>
        <translation>À pleine valeur</translation>
    </message>
    <message>
        <source>Rushing back</source>
        <translation>Retour précipité</translation>
    </message>
    <message>
        <source>worth %1</source>
        <translation>vaut %1</translation>
    </message>
    <message>
        <source>Psi Warriors</source>
        <translation>Guerriers psi</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Résistance totale</translation>
    </message>
    <message>
        <source>count × toughness, over the class</source>
        <translation>nombre × résistance, sur toute la classe</translation>
    </message>
    <message>
        <source>fire × %1 lethality ÷ pool</source>
        <translation>feu × létalité de %1 ÷ résistance totale</translation>
    </message>
    <message>
        <source>%1 of %2 against %3 of %4</source>
        <translation>%1 (%2) contre %3 (%4)</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>mort</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>prise</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>abandonnée</translation>
    </message>
    <message>
        <source>sits out</source>
        <translation>à l’écart</translation>
    </message>
    <message>
        <source>New bases</source>
        <translation>Nouvelles bases</translation>
    </message>
    <message>
        <source>The Borg draft</source>
        <translation>Conscription borg</translation>
    </message>
    <message>
        <source>Meetings</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Meetings that lapse</source>
        <translation>Rencontres annulées</translation>
    </message>
    <message>
        <source>Marshalling</source>
        <translation>Mobilisation</translation>
    </message>
    <message>
        <source>Who marches</source>
        <translation>Qui part</translation>
    </message>
    <message>
        <source>Who attacks</source>
        <translation>Qui attaque</translation>
    </message>
    <message>
        <source>Blocked raids</source>
        <translation>Raids bloqués</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Fire at each class</source>
        <translation>Feu sur chaque classe</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Strength tests</source>
        <translation>Épreuves de force</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisonniers</translation>
    </message>
    <message>
        <source>Spoils</source>
        <translation>Butin</translation>
    </message>
    <message>
        <source>Abandoned bases</source>
        <translation>Bases abandonnées</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>En vie</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>aucune perte</translation>
    </message>
    <message>
        <source>no capture</source>
        <translation>pas de capture</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>prise %1</translation>
    </message>
    <message>
        <source>lose %1</source>
        <translation>perte %1</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Yours ↓ theirs →</source>
        <translation>Vous ↓ ennemi →</translation>
    </message>
    <message>
        <source>Chance to take %1</source>
        <translation>Chances de prendre %1</translation>
    </message>
    <message>
        <source>Chance to lose %1</source>
        <translation>Risque de perdre %1</translation>
    </message>
    <message>
        <source>Expected dead, yours : theirs</source>
        <translation>Morts attendus, vous&#xa0;: ennemi</translation>
    </message>
    <message>
        <source>Change Attack Modes</source>
        <translation>Modifier les modes d’attaque</translation>
    </message>
    <message>
        <source>The chance to take their base and to lose yours, and the expected dead, yours : theirs.</source>
        <translation>Les chances de prendre sa base, le risque de perdre la vôtre et les morts attendus (vous&#xa0;: ennemi).</translation>
    </message>
    <message>
        <source>The other bases keep their modes.</source>
        <translation>Les autres bases gardent leur mode.</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translation>Chasseurs</translation>
    </message>
    <message>
        <source>Assault units</source>
        <translation>Unités d’assaut</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Who marches and who stays</source>
        <translation>Qui part et qui reste</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>marches</source>
        <translation>part</translation>
    </message>
    <message>
        <source>(newly founded)</source>
        <translation>(tout juste fondée)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>reste</translation>
    </message>
    <message numerus="yes">
        <source>The troops of %1 include %n drafted drone(s).</source>
        <translation>
            <numerusform>Les troupes de la base %1 comprennent %n drone enrôlé.</numerusform>
            <numerusform>Les troupes de la base %1 comprennent %n drones enrôlés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No base of yours meets an enemy this turn, whatever its mode.</source>
        <translation>Aucune de vos bases ne rencontre d’ennemi ce tour-ci, quel que soit son mode.</translation>
    </message>
    <message>
        <source>Only the first %1 of your %2 hostile pairs have a table.</source>
        <translation>Seules les %1 premières de vos %2 paires hostiles ont un tableau.</translation>
    </message>
    <message>
        <source>Neither has an army: no fight</source>
        <translation>Aucune des deux n’a d’armée&#xa0;: pas de combat</translation>
    </message>
    <message>
        <source>The patrol of %1 finds no army: no fight</source>
        <translation>La patrouille de la base %1 ne trouve pas d’armée&#xa0;: pas de combat</translation>
    </message>
    <message>
        <source>The skirmish ends, and both armies go home</source>
        <translation>L’escarmouche prend fin, et les deux armées rentrent</translation>
    </message>
    <message>
        <source>The raiders of %1 go home</source>
        <translation>Les pillards de la base %1 rentrent</translation>
    </message>
    <message>
        <source>Pair %1: %2 and %3</source>
        <translation>Paire %1&#xa0;: %2 et %3</translation>
    </message>
    <message>
        <source>Pair %1: %2 and %3 do not meet, as one has fallen</source>
        <translation>Paire %1&#xa0;: %2 et %3 ne se rencontrent pas, l’une des deux bases étant tombée</translation>
    </message>
    <message>
        <source>%1: army %2, garrison %3</source>
        <translation>%1&#xa0;: armée %2, garnison %3</translation>
    </message>
    <message>
        <source>%1: %2 of %3 march</source>
        <translation>%1&#xa0;: %2 sur %3 en marche</translation>
    </message>
    <message>
        <source>The army of %1 rushes back, at %2</source>
        <translation>L’armée de la base %1 rentre en hâte, à %2 de sa valeur</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>sur la classe %1</translation>
    </message>
    <message>
        <source>%1: %2 left</source>
        <translation>%1&#xa0;: il en reste %2</translation>
    </message>
    <message>
        <source>Strength %1 against %2</source>
        <translation>Force %1 contre %2</translation>
    </message>
    <message>
        <source>%1 made prisoner: %2</source>
        <translation>%1 parmi les prisonniers&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 among the spoils: %2</source>
        <translation>%1 dans le butin&#xa0;: %2</translation>
    </message>
    <message>
        <source>Attack mode</source>
        <translation>Mode d’attaque</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>En marche</translation>
    </message>
    <message>
        <source>In the base</source>
        <translation>Dans la base</translation>
    </message>
    <message>
        <source>%1, rounded down</source>
        <translation>%1, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>Lethality</source>
        <translation>Létalité</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>hypothèse</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>fire × lethality × luck ÷ pool</source>
        <translation>feu × létalité × chance ÷ résistance totale</translation>
    </message>
    <message>
        <source>In the garrison</source>
        <translation>Dans la garnison</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>must be over the line</source>
        <translation>doit dépasser le seuil</translation>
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
        <translation>Exact dans le cadre du modèle supposé.</translation>
    </message>
    <message>
        <source>Sampled from %1 turns each, to ±%2 points.</source>
        <translation>Échantillon de %1 tours chacun, à ±%2&#xa0;pt.</translation>
    </message>
    <message>
        <source>What each mode marshals</source>
        <translation>Ce que mobilise chaque mode</translation>
    </message>
    <message>
        <source>Shares are rounded down for each kind. Colonists and guns never march.</source>
        <translation>Les parts sont arrondies à l’inférieur pour chaque type. Les colons et les canons ne sortent jamais.</translation>
    </message>
    <message>
        <source>Strength and fire: %1</source>
        <translation>Force et feu&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>For one unit. Fire against each class is assumed, and so is the strength of fighters.</source>
        <translation>Pour une unité. Le feu contre chaque classe est supposé, de même que la force des chasseurs.</translation>
    </message>
    <message>
        <source>A base holds at most %1 of a kind. Lower the count.</source>
        <translation>Une base contient au plus %1 unités de chaque type. Réduisez le nombre.</translation>
    </message>
    <message>
        <source>A base holds at most %1 AA guns. Lower the count.</source>
        <translation>Une base contient au plus %1 canons AA. Réduisez le nombre.</translation>
    </message>
    <message>
        <source>Only Centaurs have Psi Warriors. These fight as plain assault units of type 3.</source>
        <translation>Seuls les Centaures ont des guerriers psi. Ceux-ci combattent comme de simples unités d’assaut de type 3.</translation>
    </message>
    <message>
        <source>The race gives these fighters no strength. Enter their figures in the race.</source>
        <translation>La race ne donne aucune force à ces chasseurs. Saisissez leurs valeurs dans la race.</translation>
    </message>
    <message>
        <source>It also fights %1, as bases are hostile until told otherwise. Give allies one team.</source>
        <translation>Elle combat aussi %1, car les bases sont hostiles par défaut. Mettez les alliés dans la même équipe.</translation>
    </message>
    <message>
        <source>The base has no race. Choose one.</source>
        <translation>La base n’a pas de race. Choisissez-en une.</translation>
    </message>
    <message>
        <source>Nobody fights: no two bases are hostile, leaving out those founded this turn.</source>
        <translation>Personne ne combat&#xa0;: aucune base n’est hostile à une autre, hormis celles fondées ce tour-ci.</translation>
    </message>
    <message>
        <source>%1, %</source>
        <translation>%1, %</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte comme</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Race</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Races</translation>
    </message>
    <message>
        <source>Combat stats</source>
        <translation>Valeurs de combat</translation>
    </message>
    <message>
        <source>Colonist</source>
        <translation>Colon</translation>
    </message>
    <message>
        <source>The power of 10,000 colonists.</source>
        <translation>La puissance de 10&#xa0;000 colons.</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>Équipage</translation>
    </message>
    <message>
        <source>The power of 100 crew.</source>
        <translation>La puissance de 100 membres d’équipage.</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>The power of one troop.</source>
        <translation>La puissance d’un soldat.</translation>
    </message>
    <message>
        <source>High guard</source>
        <translation>Haute garde</translation>
    </message>
    <message>
        <source>The power of one high guard, in phase 2 only.</source>
        <translation>La puissance d’un membre de la haute garde, en phase 2 seulement.</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Particularité</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Centaurs: Psi Warriors</source>
        <translation>Centaures&#xa0;: guerriers psi</translation>
    </message>
    <message>
        <source>Borg: drones become troops</source>
        <translation>Borgs&#xa0;: drones enrôlés</translation>
    </message>
    <message>
        <source>UEA: any lead captures</source>
        <translation>UEA&#xa0;: tout avantage suffit</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Villes</translation>
    </message>
    <message>
        <source>Ground units</source>
        <translation>Unités au sol</translation>
    </message>
    <message>
        <source>Custom strength</source>
        <translation>Force personnalisée</translation>
    </message>
    <message>
        <source>Used only where the battle sets fighters&apos; strength to Custom.</source>
        <translation>Ne sert que si la bataille règle la force des chasseurs sur «&#xa0;Personnalisée&#xa0;».</translation>
    </message>
    <message>
        <source>choose one</source>
        <translation>à choisir</translation>
    </message>
    <message>
        <source>Decides who marches, what they go for, and which base attacks.</source>
        <translation>Détermine qui part, avec quel objectif, et quelle base attaque.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Bases of one team leave each other alone, unless they are marked as hostile.</source>
        <translation>Les bases d’une même équipe ne s’attaquent pas, sauf si elles sont marquées comme hostiles.</translation>
    </message>
    <message>
        <source>Hostile to</source>
        <translation>Hostile à</translation>
    </message>
    <message>
        <source>Each hostile pair meets once in the turn.</source>
        <translation>Chaque paire hostile se rencontre une fois dans le tour.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>Founded this turn</source>
        <translation>Fondée ce tour-ci</translation>
    </message>
    <message>
        <source>A new base sits out the ground combat.</source>
        <translation>Une nouvelle base reste à l’écart du combat au sol.</translation>
    </message>
    <message>
        <source>Who attacks (disputed)</source>
        <translation>Qui attaque (controversé)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Lower mode first</source>
        <translation>Mode le plus bas d’abord</translation>
    </message>
    <message>
        <source>Always a toss</source>
        <translation>Toujours à pile ou face</translation>
    </message>
    <message>
        <source>Between two bases that both have an army. The sources disagree.</source>
        <translation>Entre deux bases qui ont chacune une armée. Les sources divergent.</translation>
    </message>
    <message>
        <source>Lead to block</source>
        <translation>Ratio de blocage</translation>
    </message>
    <message>
        <source>An invader with more than this in troops and high guard stops a raid.</source>
        <translation>Un envahisseur qui dépasse ce ratio en troupes et haute garde arrête un raid.</translation>
    </message>
    <message>
        <source>The block counts</source>
        <translation>Le blocage compte</translation>
    </message>
    <message>
        <source>The whole base</source>
        <translation>Toute la base</translation>
    </message>
    <message>
        <source>The army</source>
        <translation>L’armée</translation>
    </message>
    <message>
        <source>The lower rank attacks; equal ranks toss a coin.</source>
        <translation>Le rang le plus bas attaque&#xa0;; à rang égal, on tire à pile ou face.</translation>
    </message>
    <message>
        <source>Ranks (assumed)</source>
        <translation>Rangs (supposés)</translation>
    </message>
    <message>
        <source>Toughness (assumed)</source>
        <translation>Résistance (supposée)</translation>
    </message>
    <message>
        <source>Fire of personnel (assumed)</source>
        <translation>Feu du personnel (supposé)</translation>
    </message>
    <message>
        <source>Fire of assault units 1 (assumed)</source>
        <translation>Feu des unités d’assaut 1 (supposé)</translation>
    </message>
    <message>
        <source>Fire of assault units 2 (assumed)</source>
        <translation>Feu des unités d’assaut 2 (supposé)</translation>
    </message>
    <message>
        <source>Fire of assault units 3 (assumed)</source>
        <translation>Feu des unités d’assaut 3 (supposé)</translation>
    </message>
    <message>
        <source>Fire of laser turrets (assumed)</source>
        <translation>Feu des tourelles laser (supposé)</translation>
    </message>
    <message>
        <source>Fire of AA guns (assumed)</source>
        <translation>Feu des canons AA (supposé)</translation>
    </message>
    <message>
        <source>The fight (assumed)</source>
        <translation>Le combat (supposé)</translation>
    </message>
    <message>
        <source>The share of fire that kills in phase 1. At 0, only phase 2 is left.</source>
        <translation>La part du feu qui tue en phase 1. À 0, il ne reste que la phase 2.</translation>
    </message>
    <message>
        <source>Luck spread</source>
        <translation>Écart de chance</translation>
    </message>
    <message>
        <source>How far a volley strays from its average. 0 gives the average result.</source>
        <translation>De combien une salve s’écarte de sa moyenne. 0 donne le résultat moyen.</translation>
    </message>
    <message>
        <source>Rush-back loss</source>
        <translation>Malus de retour</translation>
    </message>
    <message>
        <source>What an army loses in fire and strength by hurrying home.</source>
        <translation>Ce qu’une armée perd en feu et en force en rentrant en hâte.</translation>
    </message>
    <message>
        <source>Fighters&apos; strength</source>
        <translation>Force des chasseurs</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Indice moyen</translation>
    </message>
    <message>
        <source>Sum of ratings</source>
        <translation>Somme des indices</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisée</translation>
    </message>
    <message>
        <source>Turret power</source>
        <translation>Puissance tourelle</translation>
    </message>
    <message>
        <source>AA gun power</source>
        <translation>Puissance canon AA</translation>
    </message>
    <message>
        <source>Spared by Crush</source>
        <translation>Épargnés par Crush</translation>
    </message>
    <message>
        <source>Phase 2 and the races</source>
        <translation>Phase 2 et races</translation>
    </message>
    <message>
        <source>Lead to capture</source>
        <translation>Ratio de capture</translation>
    </message>
    <message>
        <source>For the UEA</source>
        <translation>Pour l’UEA</translation>
    </message>
    <message>
        <source>Assault unit power</source>
        <translation>Puissance d’assaut</translation>
    </message>
    <message>
        <source>Psi bonus each</source>
        <translation>Bonus psi unitaire</translation>
    </message>
    <message>
        <source>Psi bonus cap</source>
        <translation>Bonus psi max.</translation>
    </message>
    <message>
        <source>Borg draft</source>
        <translation>Conscription borg</translation>
    </message>
    <message>
        <source>VGA Planets 4</source>
        <translation>VGA Planets 4</translation>
    </message>
    <message>
        <source>Add Base</source>
        <translation>Ajouter une base</translation>
    </message>
    <message>
        <source>Bases</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Type what each base holds, and choose its race and attack mode.

The odds appear as soon as both have a race.</source>
        <translation>Saisissez le contenu de chaque base, et choisissez sa race et son mode d’attaque.

Les chances s’affichent dès que les deux ont une race.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Personnel</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Assault unit</source>
        <translation>Unité d’assaut</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Canon</translation>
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
        <translation>Blindés</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Ville</translation>
    </message>
    <message>
        <source>Fighters %1</source>
        <translation>Chasseurs %1</translation>
    </message>
    <message>
        <source>Assault units %1</source>
        <translation>Unités d’assaut %1</translation>
    </message>
    <message>
        <source>Laser turrets</source>
        <translation>Tourelles laser</translation>
    </message>
    <message>
        <source>AA guns</source>
        <translation>Canons AA</translation>
    </message>
    <message>
        <source>Colonists</source>
        <translation>Colons</translation>
    </message>
    <message>
        <source>(%1×)</source>
        <translation>(%1×)</translation>
    </message>
    <message>
        <source>Strength before phase 1: %1; over %2× captures.</source>
        <translation>Force avant la phase 1&#xa0;: %1&#xa0;; capture au-delà de %2×.</translation>
    </message>
    <message>
        <source>Before any shot, %1 brings %2 against the %3 of %4.</source>
        <translation>Avant tout tir, %1 aligne %2 contre %3 pour %4.</translation>
    </message>
    <message>
        <source>On Capture!, %1 would bring %2 against the %3 of %4.</source>
        <translation>En mode Capture!, %1 alignerait %2 contre %3 pour %4.</translation>
    </message>
    <message>
        <source>No number of troops would cross the capture line.</source>
        <translation>Aucun nombre de troupes ne franchirait le seuil de capture.</translation>
    </message>
    <message>
        <source>That is over the capture line. Troops to spare: %1.</source>
        <translation>Le seuil de capture est dépassé. Troupes en surplus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>More troops to cross the capture line: %1 in the base, so that %2 more march.</source>
        <translation>Troupes à ajouter pour franchir le seuil de capture&#xa0;: %1 dans la base, soit %2 de plus en marche.</translation>
    </message>
    <message>
        <source>%1 invades %2</source>
        <translation>%1 envahit %2</translation>
    </message>
    <message>
        <source>Assumed to be worth %1</source>
        <translation>Valeur supposée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Capture line, %1× the defence</source>
        <translation>Seuil de capture, %1× la défense</translation>
    </message>
    <message>
        <source>Over the line by</source>
        <translation>Seuil dépassé de</translation>
    </message>
    <message>
        <source>Short of the line by</source>
        <translation>Seuil manqué de</translation>
    </message>
    <message>
        <source>Phase 1 is left out. Guns have no strength, and a base holds at the line.</source>
        <translation>La phase 1 est omise. Les canons n’ont pas de force, et une base tient si le seuil est tout juste atteint.</translation>
    </message>
    <message>
        <source>≈ rests on an assumed rule.</source>
        <translation>≈ repose sur une règle supposée.</translation>
    </message>
    <message>
        <source>No two bases meet this turn.</source>
        <translation>Aucune base n’en rencontre une autre ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 drafted as troops</source>
        <translation>enrôlés dans les troupes&#xa0;: %1</translation>
    </message>
    <message>
        <source>all stay</source>
        <translation>tous restent</translation>
    </message>
    <message>
        <source>all march</source>
        <translation>tous partent</translation>
    </message>
    <message>
        <source>%1 marching, %2 staying</source>
        <translation>%1 en marche, %2 à la base</translation>
    </message>
    <message>
        <source>team %1</source>
        <translation>équipe %1</translation>
    </message>
    <message>
        <source>newly founded</source>
        <translation>tout juste fondée</translation>
    </message>
    <message>
        <source>In phase 1, a target of the class %1</source>
        <translation>En phase 1, cible de la classe %1</translation>
    </message>
    <message>
        <source>Count in phase 2 only</source>
        <translation>Ne comptent qu’en phase 2</translation>
    </message>
    <message>
        <source>Fire in phase 1, and are never hit</source>
        <translation>Tirent en phase 1, sans jamais être touchés</translation>
    </message>
    <message>
        <source>The plan has %1 hostile pairs of bases, and this is worked out up to a limit of %2. Give allies one team.</source>
        <translation>Le plan compte %1 paires de bases hostiles, et ce calcul s’arrête à la limite de %2. Donnez la même équipe aux alliés.</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 invasions have a table.</source>
        <translation>Seules les %1 premières invasions sur %2 ont un tableau.</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Base taken: %1</source>
        <translation>Base prise&#xa0;: %1</translation>
    </message>
    <message>
        <source>Base abandoned: %1</source>
        <translation>Base abandonnée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: newly founded, so no part in the fight</source>
        <translation>%1&#xa0;: base tout juste fondée, hors du combat</translation>
    </message>
    <message>
        <source>%1: drones drafted as troops: %2</source>
        <translation>%1&#xa0;: drones enrôlés comme troupes&#xa0;: %2</translation>
    </message>
    <message>
        <source>The army of %1 is the only one, and attacks</source>
        <translation>L’armée de %1 est la seule, et attaque</translation>
    </message>
    <message>
        <source>The army of %1 has the lower mode, and goes first</source>
        <translation>L’armée de %1 a le mode le plus bas, et commence</translation>
    </message>
    <message>
        <source>The army of %1 wins the toss, and goes first</source>
        <translation>L’armée de %1 gagne le tirage au sort, et commence</translation>
    </message>
    <message>
        <source>The army of %1 blocks the raid by %2 to %3, and attacks</source>
        <translation>L’armée de %1 bloque le raid par %2 contre %3, et attaque</translation>
    </message>
    <message>
        <source>Return fire from %1, with luck %2</source>
        <translation>Riposte de %1, avec une chance de %2</translation>
    </message>
    <message>
        <source>Fire from %1, with luck %2</source>
        <translation>Tir de %1, avec une chance de %2</translation>
    </message>
    <message>
        <source>The army of %1 fails to take %2</source>
        <translation>L’armée de %1 ne parvient pas à prendre %2</translation>
    </message>
    <message>
        <source>The army of %1 takes %2</source>
        <translation>L’armée de %1 prend %2</translation>
    </message>
    <message>
        <source>%1: nobody is left, and the base is abandoned</source>
        <translation>%1&#xa0;: il ne reste personne, la base est abandonnée</translation>
    </message>
</context>
<context>
    <name>punctuation</name>
    <message>
        <source>:</source>
        <translation>&#xa0;:</translation>
    </message>
    <message>
        <source>;</source>
        <translation>&#xa0;;</translation>
    </message>
</context>
<context>
    <name>replay</name>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>%1, after %2.</source>
        <translation>%1, après %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n round(s).</source>
        <translation>
            <numerusform>%1, après %n tour.</numerusform>
            <numerusform>%1, après %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>(The rest of the battle is past the log&apos;s limit of %1 events or %2 marks on the map.)</source>
        <translation>(La suite de la bataille dépasse la limite du journal&#xa0;: %1 événements ou %2 marques sur la carte.)</translation>
    </message>
    <message>
        <source>It drew %1.</source>
        <translation>Tirage : %1.</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>Assumptions</source>
        <translation>Hypothèses</translation>
    </message>
    <message>
        <source>The printer could not be started. Check it, or save a PDF instead.</source>
        <translation>Impossible de lancer l’impression. Vérifiez l’imprimante, ou enregistrez plutôt un PDF.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Battle plan</source>
        <translation>Plan de bataille</translation>
    </message>
    <message>
        <source>Assumes: %1.</source>
        <translation>Hypothèses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>≈ Rests on estimates, not the game&apos;s figures, for: %1.</source>
        <translation>≈ Repose sur des estimations, non sur les valeurs du jeu, pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more warning(s).</source>
        <translation>
            <numerusform>… et %n autre avertissement.</numerusform>
            <numerusform>… et %n autres avertissements.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shaded: %1</source>
        <translation>Zone grisée&#xa0;: %1</translation>
    </message>
    <message>
        <source>from the attackers&apos; side</source>
        <translation>du point de vue des attaquants</translation>
    </message>
    <message>
        <source>from the defenders&apos; side</source>
        <translation>du point de vue des défenseurs</translation>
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
        <translation>%1 (en attaque)&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (defending): %2</source>
        <translation>%1 (en défense)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Log of battle %1, seed %2</source>
        <translation>Journal de la bataille %1, graine %2</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more event(s), which the replay shows.</source>
        <translation>
            <numerusform>… et %n autre événement, visible dans le replay.</numerusform>
            <numerusform>… et %n autres événements, visibles dans le replay.</numerusform>
        </translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Markdown, for Discord</source>
        <translation>Markdown, pour Discord</translation>
    </message>
    <message>
        <source>BBCode, for a forum</source>
        <translation>BBCode, pour un forum</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>%1: the name must say what to write. End it in .pdf, .html, .md, .bbcode or .txt.</source>
        <translation>%1&#xa0;: le nom doit indiquer quoi écrire. Terminez-le par .pdf, .html, .md, .bbcode ou .txt.</translation>
    </message>
    <message>
        <source>The frame marks the plan.</source>
        <translation>Le cadre marque le plan.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Do not fight it as planned.</source>
        <translation>Ne combattez pas comme prévu.</translation>
    </message>
    <message>
        <source>Fight it only if you need the win: it costs more than it brings.</source>
        <translation>Ne combattez que s’il vous faut la victoire&#xa0;: elle coûte plus qu’elle ne rapporte.</translation>
    </message>
    <message>
        <source>Fight it only if you can bear the risk.</source>
        <translation>Ne combattez que si vous pouvez assumer le risque.</translation>
    </message>
    <message>
        <source>Fight it as planned.</source>
        <translation>Combattez comme prévu.</translation>
    </message>
    <message>
        <source>Best changes</source>
        <translation>Meilleurs changements</translation>
    </message>
    <message>
        <source>Your force succeeds as it stands, and the search found no other that does.</source>
        <translation>Votre force réussit telle quelle, et la recherche n’en a trouvé aucune autre qui y parvienne.</translation>
    </message>
    <message>
        <source>This rebuilds the force for the least cost, whereas the best change is one step from the plan. Take one or the other.</source>
        <translation>Ceci recompose la force au moindre coût, alors que le meilleur changement est à un pas du plan. Prenez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>A sweep tries one figure at many values, each on fewer battles. Where it differs from the best change, go by that.</source>
        <translation>Un balayage essaie plusieurs valeurs d’un nombre, chacune sur moins de batailles. S’il diffère du meilleur changement, fiez-vous à celui-ci.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>Only the pairings with the most damage are here. The command “muster table” lists them all.</source>
        <translation>Seules les paires aux plus forts dégâts figurent ici. La commande «&#xa0;muster table&#xa0;» les donne toutes.</translation>
    </message>
    <message>
        <source>Nothing does any harm where the battle starts.</source>
        <translation>Rien n’inflige de dégâts au début de la bataille.</translation>
    </message>
    <message>
        <source>What does no harm where the battle starts is left out.</source>
        <translation>Ce qui n’inflige aucun dégât au début de la bataille est omis.</translation>
    </message>
    <message>
        <source>Working this out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Mean loss</source>
        <translation>Perte moyenne</translation>
    </message>
    <message>
        <source>(%1 benched)</source>
        <translation>(%1 en réserve)</translation>
    </message>
    <message>
        <source>Kit and figures</source>
        <translation>Équipement et valeurs</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Least to most</source>
        <translation>Du moins au plus</translation>
    </message>
    <message>
        <source>%1 (theirs)</source>
        <translation>%1 (adversaire)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Assumptions and settings</source>
        <translation>Hypothèses et réglages</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>As entered</source>
        <translation>Tel que saisi</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more group(s).</source>
        <translation>
            <numerusform>… et %n autre groupe.</numerusform>
            <numerusform>… et %n autres groupes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit %</source>
        <translation>Touche&#xa0;%</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Only the first %1 have boxes.</source>
        <translation>Seuls les %1 premiers ont des cases.</translation>
    </message>
    <message>
        <source>Hit is the chance of one unit&apos;s best weapon, and damage what it can expect in a round from all that it fires.</source>
        <translation>Touche est la chance de la meilleure arme d’une unité, et dégâts ce qu’elle peut attendre en un tour de tous ses tirs.</translation>
    </message>
    <message>
        <source>Your side has no units yet.</source>
        <translation>Votre camp n’a pas encore d’unités.</translation>
    </message>
    <message>
        <source>Left after the battle</source>
        <translation>Reste après la bataille</translation>
    </message>
    <message>
        <source>Kit totals</source>
        <translation>Total de l’équipement</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Porté</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possédé</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Récit d’une bataille</translation>
    </message>
    <message>
        <source>This is simulated battle %1 of seed %2, and only one of the ways in which it can go.</source>
        <translation>Ceci est la bataille simulée %1 de la graine %2, et seulement l’un des déroulements possibles.</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which the window shows.</source>
        <translation>
            <numerusform>… et %n autre, que la fenêtre montre.</numerusform>
            <numerusform>… et %n autres, que la fenêtre montre.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chart is of one moment. The recommended change rests on whole battles, so where they differ, go by that.</source>
        <translation>Le graphique montre un instant. Le changement recommandé repose sur des batailles entières&#xa0;: s’ils diffèrent, fiez-vous à lui.</translation>
    </message>
    <message>
        <source>This search is only for other forces. The best change may also be one of orders or skills.</source>
        <translation>Cette recherche ne porte que sur d’autres forces. Le meilleur changement peut aussi toucher les ordres ou les compétences.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>A box is %1.</source>
        <translation>Une case vaut %1.</translation>
    </message>
    <message>
        <source>Fight it only if you can harvest the debris: without that it costs more than it brings.</source>
        <translation>Ne combattez que si vous pouvez recycler les débris&#xa0;: sans eux, cela coûte plus que cela ne rapporte.</translation>
    </message>
</context>
<context>
    <name>report date</name>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>roster</name>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>benched</source>
        <translation>en réserve</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>mort</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;Fill Down</source>
        <translation>Recopier &amp;vers le bas</translation>
    </message>
    <message>
        <source>%1 of %2 spare</source>
        <translation>%1 sur %2 en réserve</translation>
    </message>
    <message>
        <source>What you own, the best first</source>
        <translation>Votre stock, le meilleur d’abord</translation>
    </message>
    <message>
        <source>The best first</source>
        <translation>Le meilleur d’abord</translation>
    </message>
    <message>
        <source>%1 does not go there. Choose from the list that Enter opens.</source>
        <translation>%1 ne va pas là. Choisissez dans la liste qu’ouvre Entrée.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nb</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>The chance of its best weapon at the plan&apos;s range.</source>
        <translation>La chance de sa meilleure arme à la distance du plan.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>What the whole row can expect to do in a round, at the plan&apos;s range.</source>
        <translation>Ce que toute la ligne peut espérer infliger en un tour, à la distance du plan.</translation>
    </message>
    <message>
        <source>%1 have no such thing. Leave that cell empty.</source>
        <translation>%1&#xa0;: cela n’existe pas pour eux. Laissez cette cellule vide.</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The clipboard has more columns than there are from here on. Paste it further left.</source>
        <translation>Le presse-papiers a plus de colonnes qu’il n’en reste. Collez-le plus à gauche.</translation>
    </message>
    <message>
        <source>The clipboard has more lines than %1 has rows from here on. To add rows, name each one&apos;s type in the column Unit.</source>
        <translation>Le presse-papiers a plus de lignes qu’il n’en reste dans %1. Pour en ajouter, indiquez le type de chacune dans la colonne Unité.</translation>
    </message>
    <message>
        <source>Can hardly hit at this range: %1.</source>
        <translation>Ne touche guère à cette distance&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>rules revision</name>
    <message>
        <source>Year 24 Day 357</source>
        <translation>an 24, jour 357</translation>
    </message>
    <message>
        <source>classic 3.2e, ge-next 0.3.2</source>
        <translation>classic 3.2e, ge-next 0.3.2</translation>
    </message>
    <message>
        <source>help page 1</source>
        <translation>page d’aide 1</translation>
    </message>
    <message>
        <source>version 11</source>
        <translation>version 11</translation>
    </message>
    <message>
        <source>PlanetsWiki, model 1</source>
        <translation>PlanetsWiki, modèle 1</translation>
    </message>
    <message>
        <source>patch 1.9, LowVisibility 2.0.0</source>
        <translation>patch 1.9, LowVisibility 2.0.0</translation>
    </message>
</context>
<context>
    <name>sections</name>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Recommended order</source>
        <translation>Ordre recommandé</translation>
    </message>
    <message>
        <source>Your notes</source>
        <translation>Vos notes</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Key figures</source>
        <translation>Chiffres clés</translation>
    </message>
    <message>
        <source>At a glance</source>
        <translation>En un coup d’œil</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Kit totals</source>
        <translation>Total de l’équipement</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Best changes</source>
        <translation>Meilleurs changements</translation>
    </message>
    <message>
        <source>Cheapest force</source>
        <translation>Moindre coût</translation>
    </message>
    <message>
        <source>Against the pinned plan</source>
        <translation>Face au plan épinglé</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Charts: %1</source>
        <translation>Graphiques&#xa0;: %1</translation>
    </message>
    <message>
        <source>Explorer&apos;s chart</source>
        <translation>Graphique de l’explorateur</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Récit d’une bataille</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>Assumptions and settings</source>
        <translation>Hypothèses et réglages</translation>
    </message>
    <message>
        <source>Catalogue entries</source>
        <translation>Entrées du catalogue</translation>
    </message>
    <message>
        <source>Log of a battle</source>
        <translation>Journal d’une bataille</translation>
    </message>
    <message>
        <source>Record sheets</source>
        <translation>Fiches</translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message>
        <source>Brief</source>
        <translation>Synthèse</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Rapport complet</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Story of a battle</source>
        <translation>Récit d’une bataille</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>Record sheet</source>
        <translation>Fiche</translation>
    </message>
</context>
<context>
    <name>story</name>
    <message>
        <source>Round by round</source>
        <translation>Tour par tour</translation>
    </message>
    <message>
        <source>Unit by unit</source>
        <translation>Unité par unité</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Attackers deal</source>
        <translation>Dégâts des attaquants</translation>
    </message>
    <message>
        <source>Defenders deal</source>
        <translation>Dégâts des défenseurs</translation>
    </message>
    <message>
        <source>Attackers left</source>
        <translation>Attaquants restants</translation>
    </message>
    <message>
        <source>Defenders left</source>
        <translation>Défenseurs restants</translation>
    </message>
    <message>
        <source>Who fell to whom</source>
        <translation>Qui est tombé, et par qui</translation>
    </message>
    <message>
        <source>Who fell</source>
        <translation>Qui est tombé</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>après %1</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>au tour %1</translation>
    </message>
    <message>
        <source>the rest %1</source>
        <translation>le reste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Infligés</translation>
    </message>
    <message>
        <source>Overkill</source>
        <translation>Excès</translation>
    </message>
    <message>
        <source>Damage beyond what its targets had left. It is not counted as dealt.</source>
        <translation>Dégâts au-delà de ce qui restait aux cibles. Ils ne comptent pas comme infligés.</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Subis</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Sort</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, which lost fewer.</source>
        <translation>
            <numerusform>… et %n autre, aux pertes moindres.</numerusform>
            <numerusform>… et %n autres, aux pertes moindres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · out: %2</source>
        <translation>%1 · hors de combat&#xa0;: %2</translation>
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
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Tireur</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>▸ marks the plan.</source>
        <translation>▸ indique le plan.</translation>
    </message>
    <message>
        <source>▸ %1</source>
        <translation>▸ %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>benched</source>
        <translation>en réserve</translation>
    </message>
    <message>
        <source>Catalogue entries in use</source>
        <translation>Fiches du catalogue utilisées</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>≈ marks an estimate, which is not the game&apos;s figure.</source>
        <translation>≈ signale une estimation, qui n’est pas la valeur du jeu.</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown, which is the limit here. The command “muster table” lists them all.</source>
        <translation>Seules les %1 premières lignes sont affichées, ce qui est la limite ici. La commande «&#xa0;muster table&#xa0;» les donne toutes.</translation>
    </message>
</context>
<context>
    <name>targets</name>
    <message>
        <source>There are no ships to send. List those that you own in the hangar.</source>
        <translation>Il n’y a aucun vaisseau à envoyer. Inscrivez les vôtres dans le hangar.</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>This plan has none.</source>
        <translation>Ce plan n’en a pas.</translation>
    </message>
    <message>
        <source>Missions are for the attackers. Make them your side.</source>
        <translation>Les missions sont pour les attaquants. Faites-en votre camp.</translation>
    </message>
    <message>
        <source>The missions are flown by your first fleet alone.</source>
        <translation>Les missions sont menées par votre première flotte seule.</translation>
    </message>
    <message>
        <source>Left out, since the scan did not show all that may fight: %1. Scan again, or untick “Not seen” in its form.</source>
        <translation>Omis, car le rapport n’a pas montré tout ce qui peut combattre&#xa0;: %1. Espionnez de nouveau, ou décochez «&#xa0;Non vu&#xa0;» dans son formulaire.</translation>
    </message>
    <message>
        <source>Left out, at the bashing limit: %1.</source>
        <translation>Omis, à la limite de bash&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out, since it cannot be fought: %1.</source>
        <translation>Omis, car le combat est impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>One way, at the speed in your fleet&apos;s form.</source>
        <translation>L’aller, à la vitesse du formulaire de votre flotte.</translation>
    </message>
    <message>
        <source>Profit with debris</source>
        <translation>Profit avec débris</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>The profit for each hour there and back.</source>
        <translation>Le profit par heure d’aller et retour.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Scan&apos;s age</source>
        <translation>Âge du rapport</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Non vu</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Vos pertes</translation>
    </message>
    <message>
        <source>Units, on average.</source>
        <translation>Unités, en moyenne.</translation>
    </message>
    <message>
        <source>They lose</source>
        <translation>Pertes ennemies</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>À la suite</translation>
    </message>
    <message>
        <source>The chance to win this fight and all that are listed before it, with the wounds carried over.</source>
        <translation>La chance de gagner ce combat et tous les précédents, les blessures étant conservées.</translation>
    </message>
    <message>
        <source>Then left</source>
        <translation>Restent alors</translation>
    </message>
    <message>
        <source>Your units, in the patrols that get this far.</source>
        <translation>Vos unités, dans les patrouilles qui arrivent jusque-là.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>No mission pays.</source>
        <translation>Aucune mission n’est rentable.</translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation>%1 slots sur %2</translation>
    </message>
    <message>
        <source>At home: %1.</source>
        <translation>À quai&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In turn: a patrol that meets them in the order listed, and ends with the first fight that it does not win. Known to ±%1 points.</source>
        <translation>À la suite&#xa0;: une patrouille qui les affronte dans cet ordre et s’arrête au premier combat qu’elle ne gagne pas. Connu à ±%1 points.</translation>
    </message>
    <message>
        <source>A later wave meets what one simulated battle left, repairs included. It must land after the wave before it.</source>
        <translation>Une vague suivante trouve ce qu’a laissé une bataille simulée, réparations comprises. Elle doit arriver après la précédente.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attente</translation>
    </message>
    <message>
        <source>From the launch of the first wave, to land five seconds after the one before.</source>
        <translation>Depuis le départ de la première vague, pour arriver cinq secondes après la précédente.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risque</translation>
    </message>
    <message>
        <source>The chance that the enemy wins.</source>
        <translation>La chance que l’ennemi gagne.</translation>
    </message>
    <message>
        <source>On average, over fights won and lost.</source>
        <translation>En moyenne, sur les combats gagnés et perdus.</translation>
    </message>
</context>
<context>
    <name>unknowns</name>
    <message>
        <source>What to scout</source>
        <translation>Que reconnaître</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>%1 if lowest</source>
        <translation>%1 au plus bas</translation>
    </message>
    <message>
        <source>%1 if highest</source>
        <translation>%1 au plus haut</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>How far it moves the chance, in points</source>
        <translation>De combien cela change la chance, en points</translation>
    </message>
    <message>
        <source>Each is set to its ends while the others stay unknown. A grey swing is within the sampling error.</source>
        <translation>Chacune est mise à ses bornes, les autres restant inconnues. Un écart en gris est dans l’erreur d’échantillonnage.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>pas de bataille</translation>
    </message>
    <message>
        <source>Each unknown is at the middle of its span.</source>
        <translation>Chaque inconnue est au milieu de sa plage.</translation>
    </message>
    <message>
        <source>A band reaches to where each side&apos;s unknowns are at their ends.</source>
        <translation>Une bande s’étend jusqu’aux bornes des inconnues de chaque camp.</translation>
    </message>
</context>
<context>
    <name>views</name>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
</context>
</TS>
