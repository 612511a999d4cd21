// It touches only notebooks that have `elotutor` metadata.
import "./access.js";
import "./clock.js";
import { wordsOf } from "./course.js";
import { markDeadWidgets } from "./dead-widgets.js";
import { cancelJupytersDialogs } from "./dialogs.js";
import { downloadWhatIsTyped } from "./downloads.js";
import { guardLesson } from "./guarding.js";
import { addHeader } from "./header.js";
import { keepHistory, rememberPlaces } from "./history.js";
import { addStyle, shared } from "./jupyter.js";
import { followLessonLinks, keepLinksAsWritten } from "./links.js";
import { typeOverFigures } from "./marking.js";
import { addNotes } from "./notes.js";
import { printWholeLessons } from "./printing.js";
import { addReadingView, followCurrentTab } from "./reading.js";
import { addRestoring } from "./restoring.js";
import { saveWithoutWidgets } from "./saving.js";
import { splashScreens } from "./splash.js";
import { keepSpareKernel } from "./spare-kernel.js";
import { keepStarted } from "./starting.js";
import { keepOneTab } from "./tabs.js";
import { addTurning } from "./turning.js";
import { keepTyping } from "./typing.js";
import { workWorksheets } from "./worksheets.js";

const { Printing } = await shared("@jupyterlab/apputils");
const { IDocumentManager } = await shared("@jupyterlab/docmanager");
const { INotebookWidgetFactory } = await shared("@jupyterlab/notebook");
const { IDefaultDrive } = await shared("@jupyterlab/services");

function activate(app, documents, drive, notebooks) {
  addStyle("lesson.css");
  cancelJupytersDialogs();
  saveWithoutWidgets(app, drive, notebooks);
  keepHistory(app, documents);
  keepOneTab(app);
  keepSpareKernel(app);
  printWholeLessons(app);
  followCurrentTab(app);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel, context) {
      keepLinksAsWritten(panel);
      context.ready.then(() => {
        if (panel.isDisposed || !context.model.getMetadata("elotutor")) return;
        const [header, words] = [addHeader(panel), wordsOf(panel)];
        panel.addClass("elo-lesson");
        rememberPlaces(panel);
        followLessonLinks(panel);
        addTurning(panel, header, words);
        workWorksheets(panel);
        keepTyping(panel);
        typeOverFigures(panel);
        downloadWhatIsTyped(panel);
        guardLesson(panel);
        addNotes(panel, header, words);
        addRestoring(drive, panel, header, words);
        addReadingView(app, panel, header, words);
        markDeadWidgets(panel, words);
        keepStarted(panel, header, words);
        panel[Printing.symbol] = () => async () => window.print();
      });
    },
  });
}

const requires = [IDocumentManager, IDefaultDrive, INotebookWidgetFactory];
export default [...splashScreens, { id: "elotutor:lessons", autoStart: true, requires, activate }];
