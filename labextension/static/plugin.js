// It touches only notebooks that have `elotutor` metadata.
import { markDeadWidgets } from "./dead-widgets.js";
import { addStyle, shared } from "./jupyter.js";
import { followLessonLinks } from "./links.js";
import { printWholeLessons } from "./printing.js";
import { saveWithoutWidgets } from "./saving.js";
import { addStartButton } from "./starting.js";
import { workWorksheets } from "./worksheets.js";

const { Printing } = await shared("@jupyterlab/apputils");
const { INotebookWidgetFactory } = await shared("@jupyterlab/notebook");
const { IDefaultDrive } = await shared("@jupyterlab/services");

function activate(app, drive, notebooks) {
  addStyle("lesson.css");
  saveWithoutWidgets(app, drive, notebooks);
  printWholeLessons(app);
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(panel, context) {
      context.ready.then(() => {
        const labels = context.model.getMetadata("elotutor");
        if (!labels) return;
        panel.addClass("elo-lesson");
        followLessonLinks(app, panel);
        workWorksheets(panel);
        addStartButton(app, panel, labels);
        markDeadWidgets(panel, labels);
        panel[Printing.symbol] = () => async () => window.print();
      });
    },
  });
}

const requires = [IDefaultDrive, INotebookWidgetFactory];
export default { id: "elotutor:lessons", autoStart: true, requires, activate };
